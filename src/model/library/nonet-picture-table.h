/* The pictures under review, in the database. For use inside a transaction. */

#pragma once

#include "nonet-database.h"
#include "nonet-kept.h"

/* Writes the picture of @kept, unless that is there already, or deletes it if there is none. */
void nonet_picture_table_put (NonetDatabase *database, const NonetKept *kept);

/* Returns: (transfer full) (nullable): the doubts that are left, a digit for each cell. They change
 * with each key, so they are kept with the puzzle. */
char *nonet_picture_table_write_doubts (const NonetKept *kept);

/* Puts @kept back under review, with @doubts. A picture that cannot be read is left out. */
void nonet_picture_table_get (NonetDatabase *database, NonetKept *kept, const char *doubts);
