#include "nonet-html.h"

#define TAG                                                                                        \
  "</?(?:a|b|big|(br|p|div)|em|font|i|img|s|small|span|strike|strong|su[bp]|u)(?:\\s[^<>]*)?/?>"
#define ENTITY "&(#?\\w{1,8});"

/* HTML's names for the characters from U+00A0 on, each with a space on both sides. */
static const char latin_1[] =
    " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn"
    " sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave"
    " Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml"
    " ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN"
    " szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave"
    " iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute"
    " ucirc uuml yacute thorn yuml ";

/* Returns: the character, or 0. */
static gunichar
look_up (const char *name)
{
  static const struct
  {
    const char *name;
    gunichar character;
  } others[] = {
    { "amp", '&' },      { "lt", '<' },       { "gt", '>' },       { "quot", '"' },
    { "apos", '\'' },    { "ndash", 0x2013 }, { "mdash", 0x2014 }, { "lsquo", 0x2018 },
    { "rsquo", 0x2019 }, { "ldquo", 0x201c }, { "rdquo", 0x201d }, { "hellip", 0x2026 },
  };
  g_autofree char *spaced = g_strconcat (" ", name, " ", NULL);
  const char *found = strstr (latin_1, spaced);
  gboolean is_hex = name[0] == '#' && g_ascii_tolower (name[1]) == 'x';
  guint64 number = 0;

  if (name[0] == '#' &&
      g_ascii_string_to_unsigned (name + 1 + is_hex, is_hex ? 16 : 10, 1, 0x10ffff, &number, NULL))
    return g_unichar_validate (number) ? number : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (g_str_equal (name, others[i].name))
      return others[i].character;
  for (const char *c = latin_1; found != NULL && c < found; c++)
    number += *c == ' ';
  return found != NULL ? 0xa0 + number : 0;
}

static gboolean
replace_cb (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *whole = g_match_info_fetch (match, 0);
  g_autofree char *name = g_match_info_fetch (match, whole[0] == '<' ? 1 : 2);

  if (whole[0] == '<')
    g_string_append (text, name != NULL && name[0] != '\0' ? " " : "");
  else if (look_up (name) != 0)
    g_string_append_unichar (text, look_up (name));
  else
    g_string_append (text, whole);
  return FALSE;
}

char *
nonet_html_to_text (const char *html)
{
  g_autoptr (GRegex) regex = g_regex_new (TAG "|" ENTITY, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);

  return g_regex_replace_eval (regex, html, -1, 0, 0, replace_cb, NULL, NULL);
}

/* Not g_markup_escape_text(): ipuz wants quotes left as they are. */
char *
nonet_html_from_text (const char *text)
{
  GString *html = g_string_new (text);

  g_string_replace (html, "&", "&amp;", 0);
  g_string_replace (html, "<", "&lt;", 0);
  g_string_replace (html, ">", "&gt;", 0);
  return g_string_free (html, FALSE);
}
