/* The ratings of a shelf's puzzles, remembered once they are worked out. Threads may share it. */

#pragma once

#include "nonet-catalogue.h"
#include "nonet-job.h"
#include "nonet-rating.h"

/* A verdict and a rating, small enough to keep a million. All but the verdict are 0 unless there is
 * one solution. */
typedef struct
{
  NonetTechniques techniques;
  guint8 verdict; /* a NonetVerdict, which is unknown until it is worked out */
  guint8 level;
  guint8 score; /* in tenths */
} NonetGrade;

/* Returns: the translated level, or why there is none; NULL if it is unknown. */
const char *nonet_grade_get_name (NonetGrade grade);

typedef struct NonetGrades NonetGrades;

NonetGrades *nonet_grades_new (void);
NonetGrades *nonet_grades_ref (NonetGrades *self);
void nonet_grades_unref (NonetGrades *self);

/* Returns: what is known of @listing with the clues that it has now. It is quick. */
NonetGrade nonet_grades_look_up (NonetGrades *self, const NonetListing *listing);

/* The same, but it works out what is unknown, unless cancelled. It blocks. */
NonetGrade
nonet_grades_work_out (NonetGrades *self, const NonetListing *listing, GCancellable *cancellable);

/* Works out the first of @listings in a job, and as many more as it can in a moment. */
void nonet_grades_start_job (NonetGrades *self,
                             GArray *listings,
                             NonetJob **slot,
                             NonetJobDone done,
                             gpointer owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetGrades, nonet_grades_unref)
