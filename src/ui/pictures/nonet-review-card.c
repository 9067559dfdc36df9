#include "nonet-review-card.h"

#include "nonet-compat.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

struct _NonetReviewCard
{
  AdwBin parent_instance;

  NonetReview *review; /* the window's */

  GtkLabel *heading;
  GtkLabel *reason;
  GtkWidget *dimmed_row;
  GtkLabel *dimmed_label;
};

G_DEFINE_FINAL_TYPE (NonetReviewCard, nonet_review_card, ADW_TYPE_BIN)

static void
nonet_review_card_class_init (NonetReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "nonet-review");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "pictures/nonet-review-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetReviewCard, heading);
  gtk_widget_class_bind_template_child (widget_class, NonetReviewCard, reason);
  gtk_widget_class_bind_template_child (widget_class, NonetReviewCard, dimmed_row);
  gtk_widget_class_bind_template_child (widget_class, NonetReviewCard, dimmed_label);
}

static void
nonet_review_card_init (NonetReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static const char *
describe_doubt (NonetDoubt doubt, int n_doubtful)
{
  /* Translators: why the cell at the cursor is doubtful. Keep these short. */
  if (doubt == NONET_DOUBT_UNCLEAR)
    return _ ("This one is hard to read");
  if (doubt == NONET_DOUBT_HANDWRITING)
    return _ ("This one is handwritten");
  if (doubt == NONET_DOUBT_SECOND_INK)
    return _ ("This one is in another ink");
  return n_doubtful > 0 ? _ ("F8 goes to the next") : _ ("Compare, then accept");
}

static void
set_text (NonetReviewCard *self, const char *heading, const char *reason)
{
  if (g_str_equal (heading, gtk_label_get_text (self->heading)) &&
      g_str_equal (reason, gtk_label_get_text (self->reason)))
    return;

  g_autofree char *both = g_strjoin ("\n", heading, reason, NULL);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->reason, reason);
  nonet_compat_announce (GTK_WIDGET (self), both);
}

/* Behind a panel it stands still, so that it is read out only when it shows. */
static void
update (NonetReviewCard *self)
{
  int n_doubtful, n_dimmed, doubt;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)) ||
      gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  g_object_get (self->review, "n-doubtful", &n_doubtful, "n-dimmed", &n_dimmed, "doubt", &doubt,
                NULL);

  g_autofree char *count =
      g_strdup_printf (ngettext ("%d Doubtful Cell", "%d Doubtful Cells", n_doubtful), n_doubtful);
  /* Translators: handwriting or a second ink, shown in grey. Two buttons follow. */
  g_autofree char *dimmed =
      g_strdup_printf (ngettext ("%d dimmed digit", "%d dimmed digits", n_dimmed), n_dimmed);

  set_text (self, n_doubtful > 0 ? count : _ ("No Doubtful Cells"),
            describe_doubt (doubt, n_doubtful));
  gtk_label_set_text (self->dimmed_label, dimmed);
}

GtkWidget *
nonet_review_card_new (NonetReview *review)
{
  NonetReviewCard *self = g_object_new (NONET_TYPE_REVIEW_CARD, NULL);

  self->review = review;
  g_object_bind_property (review, "n-dimmed", self->dimmed_row, "visible", G_BINDING_SYNC_CREATE);
  nonet_follow (self, review, "notify::n-doubtful", update);
  nonet_follow (self, review, "notify::n-dimmed", update);
  nonet_follow (self, review, "notify::doubt", update);
  g_signal_connect (self, "notify::root", G_CALLBACK (update), NULL);
  g_signal_connect (self, "notify::visible", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}
