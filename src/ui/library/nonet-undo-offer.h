/* The toast with a button that undoes the last request of a shelf. */

#pragma once

#include "nonet-shelf.h"
#include "nonet-shell.h"

/* Says @message, which is plain text. The toast outlasts a list, and goes when it cannot undo. */
void nonet_offer_undo (NonetShell *shell, NonetShelf *shelf, const char *message);

/* For a request that has no toast. The old one's button would undo it in place of what it says. */
void nonet_withdraw_undo (NonetShelf *shelf);
