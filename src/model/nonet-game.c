#include "nonet-game.h"

#include "nonet-jpeg.h"
#include "nonet-text.h"

/* The lowest at which a cage's sum stays sharp. */
#define CROP_QUALITY 80

static gpointer
copy_reading (gconstpointer reading, gpointer unused)
{
  NonetReading *copy = g_memdup2 (reading, sizeof (NonetReading));

  nonet_scan_ref (copy->scan);
  if (copy->crop != NULL)
    g_bytes_ref (copy->crop);
  if (copy->link != NULL)
    nonet_page_link_ref (copy->link);
  /* The copy may go with only a part of the history. */
  nonet_confirmations_detach (&copy->confirmations);
  return copy;
}

static void
free_reading (gpointer data)
{
  NonetReading *reading = data;

  nonet_scan_unref (reading->scan);
  g_clear_pointer (&reading->crop, g_bytes_unref);
  g_clear_pointer (&reading->link, nonet_page_link_unref);
  g_free (reading);
}

NonetGame
nonet_game_copy (const NonetGame *self)
{
  NonetGame copy = *self;

  copy.title = g_strdup (self->title);
  copy.readings = g_slist_copy_deep (self->readings, copy_reading, NULL);
  copy.undone_readings = g_slist_copy_deep (self->undone_readings, copy_reading, NULL);
  return copy;
}

void
nonet_game_clear (NonetGame *self)
{
  g_clear_pointer (&self->title, g_free);
  nonet_game_end_review (self);
}

void
nonet_game_touch (NonetGame *self)
{
  self->date = g_get_real_time ();
  self->is_changed = TRUE;
}

void
nonet_game_set_title (NonetGame *self, const char *title)
{
  g_autofree char *old = self->title;

  self->title = g_strdup (title);
  self->is_changed |= g_strcmp0 (old, title) != 0;
}

void
nonet_game_rename (NonetGame *self, const char *text)
{
  g_autofree char *title = nonet_text_to_title (text);

  nonet_game_set_title (self, title != NULL ? title : "");
}

NonetReading *
nonet_game_get_reading (const NonetGame *self)
{
  return self->readings != NULL ? self->readings->data : NULL;
}

NonetReading *
nonet_game_add_reading (NonetGame *self, NonetScan *scan, const NonetPuzzle *before)
{
  NonetReading *reading = g_new0 (NonetReading, 1);

  reading->scan = nonet_scan_ref (scan);
  reading->before = *before;
  self->readings = g_slist_prepend (self->readings, reading);
  self->is_changed = TRUE;
  return reading;
}

void
nonet_game_add_cropped_reading (NonetGame *self,
                                const NonetScan *scan,
                                const NonetPuzzle *before,
                                NonetPageLink *link)
{
  g_autoptr (NonetScan) bare = nonet_scan_new ();
  GBytes *crop = nonet_jpeg_encode (scan->straightened, CROP_QUALITY);

  *bare = *scan;
  bare->picture = bare->straightened = NULL;

  NonetReading *reading = nonet_game_add_reading (self, bare, before);

  reading->crop = crop != NULL ? crop : g_bytes_new_static ("?", 1);
  reading->link = link != NULL ? nonet_page_link_ref (link) : NULL;
}

static void
relink (NonetGame *self, GSList *readings, const NonetBooklet *booklet)
{
  for (GSList *item = readings; item != NULL; item = item->next)
    {
      NonetReading *reading = item->data;
      NonetPageLink *moved =
          reading->link != NULL ? nonet_page_link_move (reading->link, booklet) : NULL;

      if (moved == NULL)
        continue;
      nonet_page_link_unref (reading->link);
      reading->link = moved;
      reading->is_kept = FALSE;
      self->is_changed = TRUE;
    }
}

void
nonet_game_relink (NonetGame *self, const NonetBooklet *booklet)
{
  relink (self, self->readings, booklet);
  relink (self, self->undone_readings, booklet);
}

static NonetReading *
pop (GSList **readings)
{
  NonetReading *first = (*readings)->data;

  *readings = g_slist_delete_link (*readings, *readings);
  return first;
}

/* The library holds the picture of the current reading alone. */
static void
note_other_reading (NonetGame *self)
{
  self->is_changed = TRUE;
  if (self->readings != NULL)
    nonet_game_get_reading (self)->is_kept = FALSE;
}

void
nonet_game_undo_reading (NonetGame *self, guint position)
{
  NonetReading *reading = pop (&self->readings);

  reading->undone_at = position;
  self->undone_readings = g_slist_prepend (self->undone_readings, reading);
  note_other_reading (self);
}

void
nonet_game_redo_readings (NonetGame *self, guint position)
{
  while (self->undone_readings != NULL &&
         ((NonetReading *) self->undone_readings->data)->undone_at < position)
    {
      self->readings = g_slist_prepend (self->readings, pop (&self->undone_readings));
      note_other_reading (self);
    }
}

void
nonet_game_forget_undone_readings (NonetGame *self)
{
  g_clear_slist (&self->undone_readings, free_reading);
}

void
nonet_game_drop_reading (NonetGame *self)
{
  free_reading (pop (&self->readings));
  note_other_reading (self);
}

void
nonet_game_end_review (NonetGame *self)
{
  while (self->readings != NULL)
    nonet_game_drop_reading (self);
  nonet_game_forget_undone_readings (self);
}
