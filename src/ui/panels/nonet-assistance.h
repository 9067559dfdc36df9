/* The help that a user may ask for. Nothing gives away the answer until then. */

#pragma once

#include "nonet-shell.h"

void nonet_assistance_add_actions (NonetShell *shell);
