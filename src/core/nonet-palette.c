#include "nonet-palette.h"

/* Light, then dark. The first two are the pair that colour-blind people tell apart best. */
static const guint32 tones[NONET_N_COLOURS][2][NONET_N_TONES] = {
  { { 0xd3e7fe, 0xa5d0fd, 0x075b9d }, { 0x17344f, 0x184f80, 0x84c0fe } }, /* blue */
  { { 0xfddfc8, 0xfebf8c, 0x864a06 }, { 0x502d0a, 0x743f07, 0xfea85d } }, /* orange */
  { { 0xbdf2bd, 0x8fde92, 0x036819 }, { 0x193d1c, 0x205725, 0x7ace7e } }, /* green */
  { { 0xecdffd, 0xdcc0fe, 0x743fa5 }, { 0x402d54, 0x5c3f7b, 0xd1abfe } }, /* purple */
  { { 0xf3e788, 0xe1cd23, 0x645a02 }, { 0x3c3602, 0x564d02, 0xd0bd16 } }, /* yellow */
  { { 0xffdddd, 0xfebbbc, 0xa6293b }, { 0x56272a, 0x7d353b, 0xfea3a6 } }, /* red */
  { { 0xa0f3f2, 0x56dfdf, 0x066464 }, { 0x013c3c, 0x0c5555, 0x2ad0d0 } }, /* teal */
  { { 0xfedbee, 0xffb6de, 0x992e73 }, { 0x512840, 0x75375c, 0xfe9dd5 } }, /* pink */
  { { 0xe5e5e5, 0xcbcbcb, 0x595959 }, { 0x353535, 0x4c4c4c, 0xbcbcbc } }, /* grey */
};

guint32
nonet_palette_get_tone (int colour, NonetTone tone, gboolean is_dark)
{
  return tones[colour - 1][is_dark != FALSE][tone];
}
