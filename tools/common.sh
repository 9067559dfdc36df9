# What the scripts in this folder and .ci/run share. Source it from Bash.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${NONET_BUILD_DIR:-$root/build-local}

say() {
  printf '%s\n' "$@" >&2
}

# Prints the packages of the named groups, one a line.
list_packages() {
  local group packages
  while read -r group packages; do
    if [[ " $* " == *" $group "* ]]; then
      tr -s ' ' '\n' <<< "$packages"
    fi
  done < "$root/tools/packages.txt" | sort -u
}

# Installs what is missing of the named groups. Without apt it can only list them, and carries on
# in the hope that their equivalents are there.
install_packages() {
  local missing as_root=()

  if ! command -v apt-get > /dev/null || ! command -v dpkg-query > /dev/null; then
    say "This is not Debian or Ubuntu. Nonet needs your system's equivalents of these packages:"
    list_packages "$@" | xargs | fold -s -w 96 | sed 's/^/  /' >&2
    return
  fi

  mapfile -t missing < <(list_packages "$@" | grep -vxFf <(
    dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'))
  ((${#missing[@]} > 0)) || return 0

  say "Installing the packages that are missing: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo > /dev/null; then
      say "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source fails the update, yet the others may well have all that is needed.
  "${as_root[@]}" apt-get -q update || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "${missing[@]}"
}

# Sets up the build with the given options, unless it is there already. The prefix is a folder
# inside it, so installing needs no rights and touches nothing else.
set_up_build() {
  if [[ ! -f $build_dir/build.ninja ]]; then
    meson setup "$build_dir" "$root" --prefix "$build_dir/installed" "$@"
  fi
}
