#include "nonet-pad-key.h"

#include "nonet-colours.h"
#include "nonet-compat.h"
#include "nonet-css-class.h"
#include "nonet-draw-label.h"
#include "nonet-pointer.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

/* In pixels. */
#define SWATCH_INSET 3
#define SWATCH_RADIUS 4
#define COUNT_SIZE 11
#define COUNT_MARGIN 8 /* from the top right corner to its middle */

G_DECLARE_FINAL_TYPE (NonetPadKey, nonet_pad_key, NONET, PAD_KEY, GtkButton)

typedef struct
{
  int n_left;
  gboolean shows_count, shows_colour, is_chosen;
} Face;

struct _NonetPadKey
{
  GtkButton parent_instance;

  NonetEditor *editor; /* borrowed */
  int digit;
  Face face;
};

G_DEFINE_FINAL_TYPE (NonetPadKey, nonet_pad_key, GTK_TYPE_BUTTON)

static char *
describe (NonetPadKey *self)
{
  if (self->face.shows_colour)
    return g_strdup_printf (_ ("Colour %s"), gtk_button_get_label (GTK_BUTTON (self)));
  /* Translators: how many more times a digit must be placed. */
  return g_strdup_printf (ngettext ("%d left", "%d left", self->face.n_left), self->face.n_left);
}

static void
update (NonetPadKey *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_solving = nonet_editor_is_solving (self->editor);
  gboolean colours = nonet_editor_get_tools (self->editor)->tool == NONET_TOOL_COLOUR;
  const Face face = {
    nonet_marking_count_left (nonet_editor_get_puzzle (self->editor), self->digit),
    is_solving && !colours,
    colours,
    nonet_toolbox_get_chosen (nonet_editor_get_toolbox (self->editor)) == self->digit,
  };

  if (memcmp (&face, &self->face, sizeof face) == 0)
    return;
  if (face.is_chosen != self->face.is_chosen)
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED,
                                 face.is_chosen, -1);
  self->face = face;

  g_autofree char *description = describe (self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  nonet_widget_set_css_class (widget, "chosen", face.is_chosen);
  nonet_widget_set_css_class (widget, "swatch", face.shows_colour);
  nonet_widget_set_css_class (widget, "used-up", face.shows_count && face.n_left == 0);
  gtk_widget_queue_draw (widget);
}

static void
draw_swatch (GtkSnapshot *snapshot, NonetRect bounds, int colour)
{
  graphene_rect_t box = GRAPHENE_RECT_INIT (bounds.x, bounds.y, bounds.width, bounds.height);
  GskRoundedRect shape;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&shape, &box, SWATCH_RADIUS));

  const NonetCanvas canvas = { gtk_snapshot_append_cairo (snapshot, &box),
                               adw_style_manager_get_dark (adw_style_manager_get_default ()) };

  nonet_paint_cell_colours (&canvas, bounds, nonet_digit_bit (colour), NULL, 0);
  cairo_destroy (canvas.cr);
  gtk_snapshot_pop (snapshot);
}

static void
nonet_pad_key_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NonetPadKey *self = NONET_PAD_KEY (widget);
  NonetRect bounds = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  const char count[] = { (char) ('0' + self->face.n_left), '\0' };
  GdkRGBA ink = nonet_compat_get_color (widget);

  if (self->face.shows_colour)
    draw_swatch (snapshot, nonet_rect_inset (bounds, SWATCH_INSET), self->digit);
  GTK_WIDGET_CLASS (nonet_pad_key_parent_class)->snapshot (widget, snapshot);
  if (self->face.shows_count && self->face.n_left > 0)
    nonet_draw_label (widget, snapshot,
                      &(NonetLabel){ count,
                                     { bounds.width - COUNT_MARGIN, COUNT_MARGIN + 1 },
                                     COUNT_SIZE,
                                     PANGO_WEIGHT_NORMAL },
                      &ink);
}

static void
nonet_pad_key_clicked (GtkButton *button)
{
  nonet_pointer_press_key (NONET_PAD_KEY (button)->editor, NONET_PAD_KEY (button)->digit);
}

/* Claiming the press keeps it from becoming a click. */
static void
choose_cb (GtkGesture *gesture)
{
  NonetPadKey *self =
      NONET_PAD_KEY (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));

  if (!nonet_editor_is_solving (self->editor))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  nonet_toolbox_choose (nonet_editor_get_toolbox (self->editor), self->digit);
}

static void
nonet_pad_key_class_init (NonetPadKeyClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = nonet_pad_key_snapshot;
  GTK_BUTTON_CLASS (klass)->clicked = nonet_pad_key_clicked;
}

static void
add_choosing (NonetPadKey *self, gpointer gesture)
{
  g_signal_connect (gesture, "pressed", G_CALLBACK (choose_cb), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), gesture);
}

static void
nonet_pad_key_init (NonetPadKey *self)
{
  add_choosing (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL));
  add_choosing (self, g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL));
  self->face.n_left = -1;
}

GtkWidget *
nonet_pad_key_new (NonetEditor *editor, int digit)
{
  const char label[] = { (char) ('0' + digit), '\0' };
  NonetPadKey *self = g_object_new (nonet_pad_key_get_type (), "label", label, NULL);

  self->editor = editor;
  self->digit = digit;
  nonet_follow (self, nonet_editor_get_board (editor), "changed", update);
  nonet_follow (self, editor, "notify::mode", update);
  nonet_follow (self, nonet_editor_get_toolbox (editor), "notify", update);
  update (self);
  return GTK_WIDGET (self);
}
