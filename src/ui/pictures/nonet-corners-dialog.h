/* Lets the user show where the grid is in a picture, and reads it there. */

#pragma once

#include "nonet-scan.h"
#include "nonet-window.h"

typedef void (*NonetScanFunc) (NonetWindow *window, NonetScan *scan);

/* @corners may be NULL. @func gets the reading, and is not called if the user cancels. */
void nonet_corners_dialog_present (NonetWindow *window,
                                   GdkPixbuf *picture,
                                   const NonetCorners *corners,
                                   NonetScanFunc func);

/* Shows why the grid of @picture could not be read, and offers that dialog. */
void nonet_corners_dialog_offer (NonetWindow *window,
                                 const char *heading,
                                 const char *cause,
                                 GdkPixbuf *picture,
                                 NonetScanFunc func);
