/* The words that every step shares. Why a technique works is said in its family's file. */

#pragma once

#include "nonet-step.h"

/* These return (transfer full) translated plain text. */

/* The technique's name and where to look: "Hidden single: look at box 4." */
char *nonet_step_describe_nudge (const NonetStep *step);

/* Why the step works, and what follows from it. */
char *nonet_step_describe_reason (const NonetStep *step);

/* What applying it did: "Placed 5 in r1c3." */
char *nonet_step_describe_outcome (const NonetStep *step);

/* Its result, for a list: "r1c3=5" or "r1c1≠3, r2c1≠3". */
char *nonet_step_describe_briefly (const NonetStep *step);
