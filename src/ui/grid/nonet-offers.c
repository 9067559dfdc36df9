#include "nonet-offers.h"

#include "nonet-shell.h"

#include <glib/gi18n.h>

/* Room for two lines, so that the height seldom depends on which offers show. */
#define ROW_HEIGHT 44

static const struct
{
  const char *label, *action;
} offers[] = {
  { N_ ("Continue"), "win.continue" },
  { N_ ("Open"), "win.open" },
  { N_ ("From a Picture"), "win.open-picture" },
  { N_ ("New Puzzle"), "win.generate" },
};

#define N_OFFERS ((int) G_N_ELEMENTS (offers))

struct _NonetOffers
{
  GtkWidget parent_instance;

  GtkWidget *buttons[N_OFFERS]; /* a hidden one measures nothing */
};

G_DEFINE_FINAL_TYPE (NonetOffers, nonet_offers, GTK_TYPE_WIDGET)

/* Returns: the widths that the buttons ask for, summed. */
static GtkRequestedSize
measure_row (NonetOffers *self, GtkRequestedSize widths[N_OFFERS])
{
  GtkRequestedSize sum = { 0 };

  for (int i = 0; i < N_OFFERS; i++)
    {
      gtk_widget_measure (self->buttons[i], GTK_ORIENTATION_HORIZONTAL, -1, &widths[i].minimum_size,
                          &widths[i].natural_size, NULL, NULL);
      sum.minimum_size += widths[i].minimum_size;
      sum.natural_size += widths[i].natural_size;
    }
  return sum;
}

/* Leaves each button's share of @width as its minimum size. Returns: what is left over. */
static int
share_row (NonetOffers *self, int width, GtkRequestedSize widths[N_OFFERS])
{
  int spare = width - measure_row (self, widths).minimum_size;

  return gtk_distribute_natural_allocation (MAX (spare, 0), N_OFFERS, widths);
}

static int
get_height (GtkWidget *button, int width)
{
  int height;

  gtk_widget_measure (button, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static int
get_list_height (NonetOffers *self, int width)
{
  int height = 0;

  for (int i = 0; i < N_OFFERS; i++)
    height += get_height (self->buttons[i], width);
  return height;
}

static GtkSizeRequestMode
nonet_offers_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nonet_offers_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  NonetOffers *self = NONET_OFFERS (widget);
  GtkRequestedSize widths[N_OFFERS];
  GtkRequestedSize row = measure_row (self, widths);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = row.minimum_size;
      *natural = row.natural_size;
      return;
    }

  share_row (self, for_size >= 0 ? for_size : row.natural_size, widths);
  *minimum = ROW_HEIGHT;
  for (int i = 0; i < N_OFFERS; i++)
    *minimum = MAX (*minimum, get_height (self->buttons[i], widths[i].minimum_size));
  *natural = MAX (*minimum, get_list_height (self, for_size));
}

static void
allocate_row (NonetOffers *self, int width, int height)
{
  gboolean is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  GtkRequestedSize widths[N_OFFERS];
  int spare = share_row (self, width, widths), n_shown = 0, x = 0;

  for (int i = 0; i < N_OFFERS; i++)
    n_shown += gtk_widget_get_visible (self->buttons[i]);
  for (int i = 0; i < N_OFFERS; i++)
    if (gtk_widget_get_visible (self->buttons[i]))
      {
        int share = widths[i].minimum_size + spare / n_shown;

        gtk_widget_size_allocate (
            self->buttons[i],
            &(GtkAllocation){ is_mirrored ? width - x - share : x, 0, share, height }, -1);
        x += share;
      }
}

static void
allocate_list (NonetOffers *self, int width)
{
  for (int i = 0, y = 0; i < N_OFFERS; i++)
    if (gtk_widget_get_visible (self->buttons[i]))
      {
        int height = get_height (self->buttons[i], width);

        gtk_widget_size_allocate (self->buttons[i], &(GtkAllocation){ 0, y, width, height }, -1);
        y += height;
      }
}

static void
nonet_offers_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NonetOffers *self = NONET_OFFERS (widget);

  if (height >= get_list_height (self, width))
    allocate_list (self, width);
  else
    allocate_row (self, width, height);
}

static void
nonet_offers_dispose (GObject *object)
{
  NonetOffers *self = NONET_OFFERS (object);

  for (int i = 0; i < N_OFFERS; i++)
    g_clear_pointer (&self->buttons[i], gtk_widget_unparent);

  G_OBJECT_CLASS (nonet_offers_parent_class)->dispose (object);
}

static void
nonet_offers_class_init (NonetOffersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_offers_dispose;
  widget_class->get_request_mode = nonet_offers_get_request_mode;
  widget_class->measure = nonet_offers_measure;
  widget_class->size_allocate = nonet_offers_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "nonet-offers");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* One that was disabled has dropped the focus already. */
static void
hand_on_focus (GtkWidget *button)
{
  GtkRoot *root = gtk_widget_get_root (button);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (gtk_widget_get_mapped (GTK_WIDGET (root)) && (focus == NULL || focus == button))
    nonet_shell_focus_grid (button);
}

/* A button is insensitive while its action is disabled or missing. Unlike the state, the property
 * does not follow an insensitive window. */
static GtkWidget *
create_button (const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "has-frame", FALSE,
                                    "focus-on-click", FALSE, "action-name", action, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (button, "unmap", G_CALLBACK (hand_on_focus), NULL);
  return button;
}

static void
nonet_offers_init (NonetOffers *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Other ways to start"), -1);
  for (int i = 0; i < N_OFFERS; i++)
    {
      self->buttons[i] = create_button (_ (offers[i].label), offers[i].action);
      gtk_widget_set_parent (self->buttons[i], GTK_WIDGET (self));
    }
}
