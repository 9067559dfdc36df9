/* Reordering a list by dragging its rows. */

#pragma once

#include "nonet-list-view.h"

void nonet_list_dragging_add (NonetListView *view);
