/* The side is cut into pieces, and a line scores what its two faintest pieces do. A digit's
 * stroke is darker than many a line, but it never runs the whole length of the cell. */

#include "nonet-edge.h"

#define N_PIECES 6
#define SAMPLES_PER_PIECE 3

/* Distances across the line are in steps. */
#define STEPS_PER_CELL 40
#define MAX_SHIFT 9
#define MAX_TILT 3 /* of each end */
#define FLANK 4    /* from the middle of a line to the paper beside it */
#define REACH (MAX_SHIFT + MAX_TILT)
#define PROFILE_REACH (REACH + FLANK)

/* A line has like paper on both sides. A step in brightness, as at the edge of a tint or of the
 * page, still counts, but for much less; at 0.5 it would not count at all. */
#define STEP_PENALTY 0.3F

/* Keeps noise in a black region from counting as contrast. */
#define DARK_OFFSET 60

/* How much darker than its flanks each piece is at each distance. */
typedef float Ridges[N_PIECES][2 * REACH + 1];

static void
measure_ridges (const NonetPlane *plane,
                NonetPoint from,
                NonetPoint to,
                NonetPoint across,
                Ridges ridges)
{
  for (int piece = 0; piece < N_PIECES; piece++)
    {
      float profile[2 * PROFILE_REACH + 1] = { 0 };

      for (int i = 0; i < SAMPLES_PER_PIECE; i++)
        {
          float share = (piece * SAMPLES_PER_PIECE + i + 0.5F) / (N_PIECES * SAMPLES_PER_PIECE);
          /* The ends are left out, as other lines cross there. */
          NonetPoint on_line = nonet_point_mix (from, to, 0.07F + 0.86F * share);

          for (int k = -PROFILE_REACH; k <= PROFILE_REACH; k++)
            profile[k + PROFILE_REACH] += nonet_plane_sample (
                plane, nonet_point_move (on_line, across, k * (1.0F / STEPS_PER_CELL)));
        }
      for (int k = 0; k <= 2 * REACH; k++)
        {
          const float *p = profile + k + FLANK;
          float flanks = (p[-FLANK] + p[FLANK]) / 2, middle = (p[-1] + 2 * p[0] + p[1]) / 4;
          float depth = fabsf (flanks - middle) - STEP_PENALTY * fabsf (p[-FLANK] - p[FLANK]);

          ridges[piece][k] = copysignf (MAX (depth, 0), flanks - middle) /
                             (MAX (flanks, middle) + DARK_OFFSET * SAMPLES_PER_PIECE);
        }
    }
}

/* Returns: the mean of the two faintest pieces, less a part of how far the others exceed them,
 * since a ruled line is even and text is not. @sign is 1 for a dark line, -1 for a light one. */
static float
measure_line (Ridges ridges, int shift, const int offsets[N_PIECES], float sign)
{
  float faintest = 1, second = 1, mean = 0, faint;

  for (int piece = 0; piece < N_PIECES; piece++)
    {
      float value = sign * ridges[piece][REACH + shift + offsets[piece]];

      second = MIN (second, MAX (faintest, value));
      faintest = MIN (faintest, value);
      mean += value / N_PIECES;
    }
  faint = (faintest + second) / 2;
  return faint - (mean - faint) / 2;
}

NonetEdge
nonet_edge_find (const NonetPlane *plane, NonetPoint from, NonetPoint to, NonetPoint across)
{
  NonetEdge best = { from, to, 0 };
  float best_score = 0;
  Ridges ridges;

  measure_ridges (plane, from, to, across, ridges);
  for (int tilt = -MAX_TILT; tilt <= MAX_TILT; tilt++)
    {
      int offsets[N_PIECES];

      for (int piece = 0; piece < N_PIECES; piece++)
        offsets[piece] = (int) lroundf (tilt * 0.86F * (2 * piece + 1 - N_PIECES) / N_PIECES);
      for (int shift = -MAX_SHIFT; shift <= MAX_SHIFT; shift++)
        {
          float sign = ridges[0][REACH + shift + offsets[0]] < 0 ? -1 : 1;
          float strength = measure_line (ridges, shift, offsets, sign);
          /* Of two lines alike, the one nearer to where it was expected wins. */
          float score = strength / (1 + (shift * shift + 2 * tilt * tilt) / 80.0F);

          if (score <= best_score)
            continue;
          best_score = score;
          best.strength = strength;
          best.from = nonet_point_move (from, across, (float) (shift - tilt) / STEPS_PER_CELL);
          best.to = nonet_point_move (to, across, (float) (shift + tilt) / STEPS_PER_CELL);
        }
    }
  return best;
}

NonetPoint
nonet_edge_intersect (const NonetEdge *a, const NonetEdge *b)
{
  NonetPoint along_a = nonet_point_minus (a->to, a->from);
  NonetPoint along_b = nonet_point_minus (b->to, b->from);
  float share = nonet_point_cross (nonet_point_minus (b->from, a->from), along_b) /
                nonet_point_cross (along_a, along_b);

  return nonet_point_move (a->from, along_a, share);
}
