#include "nonet-list-view.h"

#include "nonet-list-row.h"
#include "nonet-properties.h"

#include <math.h>

/* Stands in until a row has been measured. No row is lower. */
#define LEAST_ROW_HEIGHT 66

struct _NonetListView
{
  GtkWidget parent_instance;

  NonetList *list;
  GtkAdjustment *adjustments[2]; /* by orientation */
  GPtrArray *rows;               /* in use, in their order */
  GPtrArray *spares;             /* hidden */
  GtkWidget *popover;

  double top; /* in rows, so that it holds whatever their height turns out to be */
  int row_height;
  guint cursor; /* as last shown */
  gboolean is_adjusting;
  guint update_idle;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (NonetListView,
                               nonet_list_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint menu_signal;

/* Returns: its height in rows. Before it has one, the window's is the most that it can get. */
static double
get_span (NonetListView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int height = gtk_widget_get_height (widget);

  if (height == 0 && gtk_widget_get_root (widget) != NULL)
    height = gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget)));
  return (double) height / self->row_height;
}

static void
limit_top (NonetListView *self)
{
  double span = gtk_widget_get_height (GTK_WIDGET (self)) > 0 ? get_span (self) : 1;

  self->top = MAX (MIN (self->top, nonet_list_get_n_rows (self->list) - span), 0);
}

/* Keeping the rows. */

static gboolean
has_focus (NonetListView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus == GTK_WIDGET (self) ||
         (NONET_IS_LIST_ROW (focus) && gtk_widget_get_parent (focus) == GTK_WIDGET (self));
}

static void
row_menu_cb (NonetListView *self, NonetListRow *row)
{
  nonet_list_set_cursor (self->list, nonet_list_row_get_index (row));
  g_signal_emit (self, menu_signal, 0);
}

static GtkWidget *
take_spare (NonetListView *self)
{
  /* To a screen reader, the row with the focus must not turn into another puzzle. */
  for (guint i = self->spares->len; i > 0; i--)
    if (!gtk_widget_is_focus (self->spares->pdata[i - 1]))
      return g_ptr_array_remove_index (self->spares, i - 1);

  GtkWidget *row = g_object_new (NONET_TYPE_LIST_ROW, NULL);

  nonet_follow (self, row, "menu", row_menu_cb);
  gtk_widget_set_parent (row, GTK_WIDGET (self));
  return row;
}

static void
add_row (NonetListView *self, GPtrArray *rows, guint index, gboolean is_stale)
{
  GtkWidget *row = nonet_list_view_get_row (self, index);
  GtkWidget *previous = rows->len > 0 ? rows->pdata[rows->len - 1] : NULL;

  if (row == NULL)
    {
      row = take_spare (self);
      is_stale = TRUE;
    }
  if (is_stale)
    nonet_list_row_show (NONET_LIST_ROW (row), self->list, index);
  gtk_widget_insert_after (row, GTK_WIDGET (self), previous);
  gtk_widget_set_visible (row, TRUE);
  g_ptr_array_add (rows, row);
}

/* @is_stale says that rows which stay in sight may have changed too. */
static void
update_rows (NonetListView *self, gboolean is_stale)
{
  limit_top (self);

  guint n_rows = nonet_list_get_n_rows (self->list), cursor = nonet_list_get_cursor (self->list);
  guint first = (guint) self->top, end = MIN ((guint) ceil (self->top + get_span (self)), n_rows);
  GPtrArray *rows = g_ptr_array_new ();

  nonet_list_set_in_sight (self->list, first, (guint) get_span (self) + 2);
  for (guint i = self->rows->len; i > 0; i--)
    {
      guint index = nonet_list_row_get_index (self->rows->pdata[i - 1]);

      if (index >= n_rows || (index != cursor && (index < first || index >= end)))
        g_ptr_array_add (self->spares, g_ptr_array_remove_index (self->rows, i - 1));
    }
  if (cursor < first)
    add_row (self, rows, cursor, is_stale);
  for (guint index = first; index < end; index++)
    add_row (self, rows, index, is_stale);
  if (cursor >= end && cursor < n_rows)
    add_row (self, rows, cursor, is_stale);
  g_ptr_array_unref (self->rows);
  self->rows = rows;
  self->cursor = cursor;

  if (has_focus (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  for (guint i = 0; i < self->spares->len; i++)
    gtk_widget_set_visible (self->spares->pdata[i], FALSE);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
scroll_to_cursor (NonetListView *self)
{
  double cursor = nonet_list_get_cursor (self->list);

  if (gtk_widget_get_height (GTK_WIDGET (self)) > 0)
    self->top = MIN (MAX (self->top, cursor + 1 - get_span (self)), cursor);
  else
    self->top = MAX (cursor - floor (get_span (self) / 3), 0);
}

static void
items_changed_cb (NonetListView *self)
{
  guint first = nonet_list_get_first_in_sight (self->list);
  gboolean showed_cursor =
      self->cursor + 0.5 > self->top && self->cursor + 0.5 < self->top + get_span (self);

  self->top = first > 0 || self->top < 1 ? first + fmod (self->top, 1) : 0;
  if (showed_cursor && nonet_list_get_cursor (self->list) != self->cursor)
    scroll_to_cursor (self);
}

static void
list_changed_cb (NonetListView *self)
{
  update_rows (self, TRUE);
}

static void
scrolled_cb (NonetListView *self, GtkAdjustment *adjustment)
{
  if (self->is_adjusting || self->list == NULL)
    return;
  self->top = gtk_adjustment_get_value (adjustment) / self->row_height;
  update_rows (self, FALSE);
}

/* Layout and focus. */

static void
resized_cb (gpointer data)
{
  NonetListView *self = data;

  self->update_idle = 0;
  update_rows (self, FALSE);
}

static void
nonet_list_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  NonetListView *self = NONET_LIST_VIEW (widget);

  /* All rows are alike, and their texts give way. */
  if (self->rows->len > 0)
    gtk_widget_measure (self->rows->pdata[0], orientation, -1, minimum, NULL, NULL, NULL);
  *natural = *minimum;
}

static gboolean
covers_sight (NonetListView *self)
{
  guint end = MIN ((guint) ceil (self->top + get_span (self)), nonet_list_get_n_rows (self->list));

  for (guint index = (guint) self->top; index < end; index++)
    if (nonet_list_view_get_row (self, index) == NULL)
      return FALSE;
  return TRUE;
}

static void
nonet_list_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NonetListView *self = NONET_LIST_VIEW (widget);

  if (self->list == NULL)
    return;
  for (guint i = 0; i < self->rows->len; i++)
    {
      int least;

      gtk_widget_measure (self->rows->pdata[i], GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL,
                          NULL);
      self->row_height = MAX (self->row_height, least);
    }
  limit_top (self);

  double step = self->row_height, offset = round (self->top * step);

  self->is_adjusting = TRUE;
  gtk_adjustment_configure (self->adjustments[GTK_ORIENTATION_VERTICAL], self->top * step, 0,
                            MAX (nonet_list_get_n_rows (self->list) * step, height), step,
                            height * 0.9, height);
  self->is_adjusting = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      double y = nonet_list_row_get_index (self->rows->pdata[i]) * step - offset;
      GtkAllocation place = { 0, (int) CLAMP (y, -2 * step, height + step), width,
                              self->row_height };

      gtk_widget_size_allocate (self->rows->pdata[i], &place, -1);
    }
  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));
  /* Widgets may not be changed during a layout. */
  if (self->update_idle == 0 && !covers_sight (self))
    self->update_idle = g_idle_add_once (resized_cb, self);
}

static gboolean
nonet_list_view_grab_focus (GtkWidget *widget)
{
  NonetListView *self = NONET_LIST_VIEW (widget);
  GtkWidget *row = nonet_list_view_get_row (self, self->cursor);

  if (row != NULL)
    return gtk_widget_is_focus (row) || gtk_widget_grab_focus (row);
  return GTK_WIDGET_CLASS (nonet_list_view_parent_class)->grab_focus (widget);
}

/* The whole list is one stop for Tab. */
static gboolean
nonet_list_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NonetListView *self = NONET_LIST_VIEW (widget);

  if (self->popover != NULL && gtk_widget_get_visible (self->popover))
    return gtk_widget_child_focus (self->popover, direction);
  return !has_focus (self) && self->rows->len > 0 && gtk_widget_grab_focus (widget);
}

/* The object. */

static void
nonet_list_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, NONET_LIST_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
nonet_list_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NonetListView *self = NONET_LIST_VIEW (object);

  if ((id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT) && g_value_get_object (value) != NULL &&
      g_set_object (&self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value)) &&
      id == PROP_VADJUSTMENT)
    nonet_follow (self, g_value_get_object (value), "value-changed", scrolled_cb);
}

static void
nonet_list_view_dispose (GObject *object)
{
  NonetListView *self = NONET_LIST_VIEW (object);

  g_clear_handle_id (&self->update_idle, g_source_remove);
  g_clear_object (&self->list);
  g_ptr_array_set_size (self->rows, 0);
  self->popover = NULL;
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (nonet_list_view_parent_class)->dispose (object);
}

static void
nonet_list_view_finalize (GObject *object)
{
  NonetListView *self = NONET_LIST_VIEW (object);

  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->spares);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (nonet_list_view_parent_class)->finalize (object);
}

static void
nonet_list_view_class_init (NonetListViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nonet_list_view_get_property;
  object_class->set_property = nonet_list_view_set_property;
  object_class->dispose = nonet_list_view_dispose;
  object_class->finalize = nonet_list_view_finalize;
  widget_class->measure = nonet_list_view_measure;
  widget_class->size_allocate = nonet_list_view_size_allocate;
  widget_class->grab_focus = nonet_list_view_grab_focus;
  widget_class->focus = nonet_list_view_focus;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  menu_signal = g_signal_new ("menu", NONET_TYPE_LIST_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "nonet-list");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
nonet_list_view_init (NonetListView *self)
{
  self->rows = g_ptr_array_new ();
  self->spares = g_ptr_array_new ();
  self->row_height = LEAST_ROW_HEIGHT;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  /* It holds the focus itself while it has no rows. */
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
nonet_list_view_set_list (NonetListView *self, NonetList *list)
{
  self->list = g_object_ref (list);
  nonet_follow (self, list, "items-changed", items_changed_cb);
  nonet_follow (self, list, "changed", list_changed_cb);
  nonet_list_view_show_cursor (self);
}

NonetList *
nonet_list_view_get_list (NonetListView *self)
{
  return self->list;
}

NonetShell *
nonet_list_view_get_shell (NonetListView *self)
{
  return NONET_SHELL (gtk_widget_get_root (GTK_WIDGET (self)));
}

GtkWidget *
nonet_list_view_get_row (NonetListView *self, guint index)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (nonet_list_row_get_index (self->rows->pdata[i]) == index)
      return self->rows->pdata[i];
  return NULL;
}

int
nonet_list_view_find_row (NonetListView *self, double y)
{
  double row = self->top + y / self->row_height;

  return row >= 0 && row < nonet_list_get_n_rows (self->list) ? (int) row : -1;
}

guint
nonet_list_view_get_page_length (NonetListView *self)
{
  return MAX ((guint) get_span (self), 1);
}

void
nonet_list_view_show_cursor (NonetListView *self)
{
  scroll_to_cursor (self);
  update_rows (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
popover_closed_cb (NonetListView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nonet_list_view_pop_up (NonetListView *self, GtkWidget *popover)
{
  GdkRectangle place;

  /* The last one was left, since a menu closes before its item acts. */
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  nonet_list_view_show_cursor (self);
  self->popover = popover;
  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  if (!gtk_popover_get_pointing_to (GTK_POPOVER (popover), &place))
    {
      place = (GdkRectangle){ 0, (int) ((self->cursor - self->top) * self->row_height),
                              gtk_widget_get_width (GTK_WIDGET (self)), self->row_height };
      gtk_popover_set_pointing_to (GTK_POPOVER (popover), &place);
    }
  nonet_follow (self, popover, "closed", popover_closed_cb);
  gtk_popover_popup (GTK_POPOVER (popover));
}
