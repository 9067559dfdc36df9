/* Most of the model's properties are worked out from other state, not stored. This finds which of
 * them an edit has changed, so that no edit has to know. */

#pragma once

#include <glib-object.h>

#define NONET_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define NONET_READ_WRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define NONET_CONSTRUCT_ONLY (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

/* Emits notify for each property of @object that differs from what the last call saw. Make the
 * first call when the object is set up, and one after every change. */
void nonet_notify_changes (gpointer object);

/* Calls @method on the GObject @self, with the signal's arguments, for as long as @self lives. */
#define nonet_follow(self, instance, signal, method)                                               \
  g_signal_connect_object (instance, signal, G_CALLBACK (method), self, G_CONNECT_SWAPPED)
