#include "nonet-kernel.h"

/* Each of these is nonet-kernel-funcs.c, compiled with other flags. */
extern const NonetKernelFuncs nonet_kernel_funcs_avx2;
extern const NonetKernelFuncs nonet_kernel_funcs_portable;

#ifdef NONET_HAVE_KERNEL_AVX2
static gboolean
has_avx2 (void)
{
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
         __builtin_cpu_supports ("popcnt");
}
#endif

static gboolean
always (void)
{
  return TRUE;
}

const NonetKernel nonet_kernels[] = {
#ifdef NONET_HAVE_KERNEL_AVX2
  { "avx2", has_avx2, &nonet_kernel_funcs_avx2 },
#endif
  { "portable", always, &nonet_kernel_funcs_portable },
};

const gsize nonet_n_kernels = G_N_ELEMENTS (nonet_kernels);

const NonetKernel *
nonet_kernel_get_best (void)
{
  const NonetKernel *kernel = nonet_kernels;

  while (!kernel->is_supported ())
    kernel++;
  return kernel;
}
