/* The ways to start other than typing, as buttons on the window's actions. They stand in one row,
 * or in a list when given their natural height. */

#pragma once

#include <gtk/gtk.h>

#define NONET_TYPE_OFFERS (nonet_offers_get_type ())
G_DECLARE_FINAL_TYPE (NonetOffers, nonet_offers, NONET, OFFERS, GtkWidget)
