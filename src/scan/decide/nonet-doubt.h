/* Why a person should look at a cell. */

#pragma once

typedef enum
{
  NONET_DOUBT_NONE,
  NONET_DOUBT_UNCLEAR,
  NONET_DOUBT_HANDWRITING,
  NONET_DOUBT_SECOND_INK,
} NonetDoubt;
