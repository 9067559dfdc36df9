/* Reads key presses as requests to an editor, on any keyboard layout. */

#pragma once

#include "nonet-editor.h"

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

/* Makes the request that @key stands for. */
void nonet_key_send (NonetKey key, NonetEditor *editor);
