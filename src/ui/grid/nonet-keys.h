/* Reads key presses as the grid's commands, on any keyboard layout. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  NONET_KEY_NONE,
  NONET_KEY_DIGIT,
  NONET_KEY_NOTE,
  NONET_KEY_MOVE,
  NONET_KEY_ENTER,
  NONET_KEY_BACKSPACE,
  NONET_KEY_DELETE,
} NonetKeyKind;

typedef struct
{
  NonetKeyKind kind;
  int digit;         /* DIGIT, where 0 is a blank, and NOTE */
  int rows, columns; /* MOVE */
} NonetKey;

NonetKey
nonet_key_from_press (GdkDisplay *display, guint keyval, guint keycode, GdkModifierType state);
