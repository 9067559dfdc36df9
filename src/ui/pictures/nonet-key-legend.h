/* The keys that settle a doubt, in small print. They give way where height is short. */

#pragma once

#include "nonet-doubt.h"

#include <gtk/gtk.h>

GtkWidget *nonet_key_legend_new (void);

/* With no @doubt it is greyed out. */
void nonet_key_legend_show (GtkWidget *legend, NonetDoubt doubt);
