/* The words and buttons of a review. It shows what it is told; its buttons are the review's
 * actions. It is lower than a panel, so that a narrow window keeps room for the pad. */

#pragma once

#include "nonet-scan.h"

#include <adwaita.h>

#define NONET_TYPE_REVIEW_CARD (nonet_review_card_get_type ())
G_DECLARE_FINAL_TYPE (NonetReviewCard, nonet_review_card, NONET, REVIEW_CARD, AdwBin)

/* @doubt is that of the cursor's cell. @n_dimmed counts the doubtful digits that are entries. */
void nonet_review_card_show (NonetReviewCard *self, int n_doubtful, NonetDoubt doubt, int n_dimmed);
