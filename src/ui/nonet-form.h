/* A small dialog: a list of options between Cancel and one button that goes ahead. */

#pragma once

#include "nonet-shell.h"

#include <adwaita.h>

#define NONET_TYPE_FORM (nonet_form_get_type ())
G_DECLARE_DERIVABLE_TYPE (NonetForm, nonet_form, NONET, FORM, GtkBox)

struct _NonetFormClass
{
  GtkBoxClass parent_class;

  /* The form is about to show, or an option has changed. May be NULL. */
  void (*update) (NonetForm *self);

  /* The user goes ahead. The dialog is closing, but its options can still be read. */
  void (*accept) (NonetForm *self, NonetShell *shell);
};

/* These add a row, and return it (transfer none). @title has a mnemonic; @choices ends with NULL.
 */
AdwComboRow *nonet_form_add_choice (NonetForm *self,
                                    const char *title,
                                    const char *const *choices,
                                    guint selected);

/* These three return (transfer none) the control in the row. */
GtkSwitch *nonet_form_add_switch (NonetForm *self, const char *title, gboolean active);
GtkSpinButton *
nonet_form_add_number (NonetForm *self, const char *title, int least, int most, int value);
GtkEditable *
nonet_form_add_text (NonetForm *self, const char *title, const char *text, int max_length);

/* Sets the rows that follow apart from those before. Only a screen reader gives @name. */
void nonet_form_add_group (NonetForm *self, const char *name);

/* Shows or hides the row that is, or holds, @control. */
void nonet_form_show_row (gpointer control, gboolean visible);

/* Shows plain text under the options, or nothing for NULL or "". */
void nonet_form_set_remark (NonetForm *self, const char *remark);

void nonet_form_set_acceptable (NonetForm *self, gboolean acceptable);

/* Takes the floating @self. @verb, with a mnemonic, labels the button that goes ahead. */
void nonet_form_present (NonetForm *self, NonetShell *shell, const char *title, const char *verb);
