#include "nonet-technique-table.h"

#include "nonet-families.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const char *id;
  const char *name;
  NonetFinder *find;
  NonetExplainer *explain;
  int size;
} Technique;

static const Technique techniques[NONET_N_TECHNIQUES] = {
  /* Translators: this and what follows are the names of sudoku techniques. */
  [NONET_TECHNIQUE_FULL_HOUSE] = { "full-house", N_ ("Full house"), nonet_find_full_houses,
                                   nonet_explain_full_house },
  [NONET_TECHNIQUE_HIDDEN_SINGLE] = { "hidden-single", N_ ("Hidden single"),
                                      nonet_find_hidden_singles, nonet_explain_hidden_single },
  [NONET_TECHNIQUE_NAKED_SINGLE] = { "naked-single", N_ ("Naked single"), nonet_find_naked_singles,
                                     nonet_explain_naked_single },
  [NONET_TECHNIQUE_POINTING] = { "pointing", N_ ("Pointing"), nonet_find_pointing,
                                 nonet_explain_pointing },
  [NONET_TECHNIQUE_CLAIMING] = { "claiming", N_ ("Claiming"), nonet_find_claiming,
                                 nonet_explain_claiming },
  [NONET_TECHNIQUE_NAKED_PAIR] = { "naked-pair", N_ ("Naked pair"), nonet_find_naked_subsets,
                                   nonet_explain_naked_subset, 2 },
  [NONET_TECHNIQUE_HIDDEN_PAIR] = { "hidden-pair", N_ ("Hidden pair"), nonet_find_hidden_subsets,
                                    nonet_explain_hidden_subset, 2 },
  [NONET_TECHNIQUE_NAKED_TRIPLE] = { "naked-triple", N_ ("Naked triple"), nonet_find_naked_subsets,
                                     nonet_explain_naked_subset, 3 },
  [NONET_TECHNIQUE_HIDDEN_TRIPLE] = { "hidden-triple", N_ ("Hidden triple"),
                                      nonet_find_hidden_subsets, nonet_explain_hidden_subset, 3 },
  [NONET_TECHNIQUE_X_WING] = { "x-wing", N_ ("X-wing"), nonet_find_fish, nonet_explain_fish, 2 },
  [NONET_TECHNIQUE_SWORDFISH] = { "swordfish", N_ ("Swordfish"), nonet_find_fish,
                                  nonet_explain_fish, 3 },
  [NONET_TECHNIQUE_REMOTE_PAIRS] = { "remote-pairs", N_ ("Remote pairs"), nonet_find_remote_pairs,
                                     nonet_explain_remote_pairs },
  [NONET_TECHNIQUE_SKYSCRAPER] = { "skyscraper", N_ ("Skyscraper"), nonet_find_turbots,
                                   nonet_explain_turbot },
  [NONET_TECHNIQUE_TWO_STRING_KITE] = { "two-string-kite", N_ ("Two-string kite"),
                                        nonet_find_turbots, nonet_explain_turbot },
  [NONET_TECHNIQUE_TURBOT_FISH] = { "turbot-fish", N_ ("Turbot fish"), nonet_find_turbots,
                                    nonet_explain_turbot },
  [NONET_TECHNIQUE_XY_WING] = { "xy-wing", N_ ("XY-wing"), nonet_find_pivot_wings,
                                nonet_explain_xy_wing, 2 },
  [NONET_TECHNIQUE_EMPTY_RECTANGLE] = { "empty-rectangle", N_ ("Empty rectangle"),
                                        nonet_find_empty_rectangles,
                                        nonet_explain_empty_rectangle },
  [NONET_TECHNIQUE_FINNED_X_WING] = { "finned-x-wing", N_ ("Finned X-wing"), nonet_find_finned_fish,
                                      nonet_explain_fish, 2 },
  [NONET_TECHNIQUE_SASHIMI_X_WING] = { "sashimi-x-wing", N_ ("Sashimi X-wing"),
                                       nonet_find_sashimi_fish, nonet_explain_fish, 2 },
  [NONET_TECHNIQUE_XYZ_WING] = { "xyz-wing", N_ ("XYZ-wing"), nonet_find_pivot_wings,
                                 nonet_explain_xyz_wing, 3 },
  [NONET_TECHNIQUE_UNIQUE_RECTANGLE] = { "unique-rectangle", N_ ("Unique rectangle"),
                                         nonet_find_unique_rectangles,
                                         nonet_explain_unique_rectangle },
  [NONET_TECHNIQUE_W_WING] = { "w-wing", N_ ("W-wing"), nonet_find_w_wings, nonet_explain_w_wing },
  [NONET_TECHNIQUE_NAKED_QUAD] = { "naked-quad", N_ ("Naked quad"), nonet_find_naked_subsets,
                                   nonet_explain_naked_subset, 4 },
  [NONET_TECHNIQUE_HIDDEN_QUAD] = { "hidden-quad", N_ ("Hidden quad"), nonet_find_hidden_subsets,
                                    nonet_explain_hidden_subset, 4 },
  [NONET_TECHNIQUE_JELLYFISH] = { "jellyfish", N_ ("Jellyfish"), nonet_find_fish,
                                  nonet_explain_fish, 4 },
  [NONET_TECHNIQUE_BUG_PLUS_ONE] = { "bug-plus-one", N_ ("BUG+1"), nonet_find_bug_plus_one,
                                     nonet_explain_bug_plus_one },
  [NONET_TECHNIQUE_SIMPLE_COLOURING] = { "simple-colouring", N_ ("Simple colouring"),
                                         nonet_find_simple_colouring,
                                         nonet_explain_simple_colouring },
  [NONET_TECHNIQUE_FINNED_SWORDFISH] = { "finned-swordfish", N_ ("Finned swordfish"),
                                         nonet_find_finned_fish, nonet_explain_fish, 3 },
  [NONET_TECHNIQUE_SASHIMI_SWORDFISH] = { "sashimi-swordfish", N_ ("Sashimi swordfish"),
                                          nonet_find_sashimi_fish, nonet_explain_fish, 3 },
  [NONET_TECHNIQUE_FINNED_JELLYFISH] = { "finned-jellyfish", N_ ("Finned jellyfish"),
                                         nonet_find_finned_fish, nonet_explain_fish, 4 },
  [NONET_TECHNIQUE_SASHIMI_JELLYFISH] = { "sashimi-jellyfish", N_ ("Sashimi jellyfish"),
                                          nonet_find_sashimi_fish, nonet_explain_fish, 4 },
  [NONET_TECHNIQUE_X_CHAIN] = { "x-chain", N_ ("X-chain"), nonet_find_x_chains,
                                nonet_explain_chain },
  [NONET_TECHNIQUE_XY_CHAIN] = { "xy-chain", N_ ("XY-chain"), nonet_find_xy_chains,
                                 nonet_explain_xy_chain },
  [NONET_TECHNIQUE_AIC] = { "aic", N_ ("Alternating inference chain"), nonet_find_aics,
                            nonet_explain_chain },
  [NONET_TECHNIQUE_FORCING_CHAIN] = { "forcing-chain", N_ ("Forcing chain"),
                                      nonet_find_forcing_chains, nonet_explain_forcing_chain },
};

const char *
nonet_technique_get_id (NonetTechnique technique)
{
  g_return_val_if_fail (technique < NONET_N_TECHNIQUES, NULL);

  return techniques[technique].id;
}

const char *
nonet_technique_get_name (NonetTechnique technique)
{
  g_return_val_if_fail (technique < NONET_N_TECHNIQUES, NULL);

  return _ (techniques[technique].name);
}

void
nonet_search_run (NonetSearch *search, NonetTechnique technique)
{
  search->technique = technique;
  search->size = techniques[technique].size;
  search->max_links = NONET_MAX_LINKS;
  techniques[technique].find (search);
}

char *
nonet_explain_step (const NonetStep *step)
{
  return techniques[step->technique].explain (step);
}
