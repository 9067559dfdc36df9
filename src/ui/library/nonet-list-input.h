/* The pointer and the keys of a list's rows, and their menu. */

#pragma once

#include "nonet-list-view.h"

/* What they ask for are the actions of the group "puzzles". */
void nonet_list_input_add (NonetListView *view);
