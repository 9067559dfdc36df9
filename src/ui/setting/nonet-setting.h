/* The actions of the setter's aids, and their keys. */

#pragma once

#include "nonet-grid-view.h"
#include "nonet-shell.h"

void nonet_setting_add (NonetShell *shell, NonetGridView *grid);
