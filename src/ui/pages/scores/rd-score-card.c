#include "config.h"

#include "ui/pages/scores/rd-score-card.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "library/rd-splits.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"

struct _RdScoreCard
{
  GtkBox parent_instance;

  GtkWidget *opener;
  GtkLabel *rank;
  GtkLabel *score;
  GtkLabel *details;
  RdThumbnail *badge;
  GtkWidget *arrow;
  GtkWidget *remove_button;

  gint64 id;
  gint64 game_id;
  guint node;
};

G_DEFINE_FINAL_TYPE (RdScoreCard, rd_score_card, GTK_TYPE_BOX)

static char *
join_parts (GPtrArray *parts)
{
  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : g_strdup ("");
}

static gboolean
is_time (const RdEntry *entry)
{
  return entry->challenge.mode == RD_MODE_SPRINT;
}

/* Whichever figures the entry has. */
static GPtrArray *
list_details (const RdEntry *entry)
{
  GPtrArray *parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (entry->in_progress)
    g_ptr_array_add (parts, g_strdup (_ ("In progress")));
  else if (entry->date != RD_UNKNOWN)
    g_ptr_array_add (parts, rd_display_day (entry->date));
  if (entry->moves != RD_UNKNOWN)
    g_ptr_array_add (parts, rd_card_text_moves (entry->moves));
  if (is_time (entry))
    /* Translators: moves a second. */
    g_ptr_array_add (
        parts, g_strdup_printf (_ ("%.1f a second"), rd_moves_per_second (entry->moves, entry->play_ms)));
  else if (entry->play_ms != RD_UNKNOWN)
    g_ptr_array_add (parts, rd_display_duration (entry->play_ms));
  if (entry->challenge.mode == RD_MODE_DAILY)
    g_ptr_array_add (parts, g_strdup (rd_mode_get_title (RD_MODE_DAILY)));

  return parts;
}

static void
describe_entry (RdScoreCard *self, const RdEntry *entry, GPtrArray *parts, gboolean is_current)
{
  g_autofree char *points =
      is_time (entry) ? rd_display_time (entry->play_ms) : rd_card_text_points (entry->score);
  /* Translators: as in "Rank 3: 32,412 points". */
  g_autofree char *name = g_strdup_printf (_ ("Rank %s: %s"), gtk_label_get_text (self->rank), points);
  g_autofree char *description = NULL;

  if (entry->top_exponent != RD_UNKNOWN)
    g_ptr_array_add (parts, rd_card_text_tile (entry->top_exponent));
  if (is_current)
    g_ptr_array_add (parts, g_strdup (_ ("Current game")));
  if (entry->game_id == 0)
    g_ptr_array_add (parts, g_strdup (_ ("No saved game")));

  description = join_parts (parts);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->opener), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->remove_button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
}

static void
open_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  RdScoreCard *self = RD_SCORE_CARD (widget);

  if (self->game_id != 0)
    gtk_widget_activate_action (widget, "win.open-position", "(xu)", self->game_id, self->node);
  else
    rd_toast_show_text (widget, _ ("This score has no saved game to open"));
}

static void
remove_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  /* The action takes the card off its list. */
  g_autoptr (RdScoreCard) self = g_object_ref (RD_SCORE_CARD (widget));

  if (self->game_id == 0)
    gtk_widget_activate_action (widget, "scores.remove", "x", self->id);
  else
    rd_toast_show_text (widget, _ ("To remove a score, delete its game first"));
}

static void
rd_score_card_class_init (RdScoreCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "card.open", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "card.remove", NULL, remove_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "card.remove", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Delete, 0, "card.remove", NULL);

  g_type_ensure (RD_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/scores/rd-score-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RdScoreCard, opener);
  gtk_widget_class_bind_template_child (widget_class, RdScoreCard, rank);
  gtk_widget_class_bind_template_child (widget_class, RdScoreCard, score);
  gtk_widget_class_bind_template_child (widget_class, RdScoreCard, details);
  gtk_widget_class_bind_template_child (widget_class, RdScoreCard, badge);
  gtk_widget_class_bind_template_child (widget_class, RdScoreCard, arrow);
  gtk_widget_class_bind_template_child (widget_class, RdScoreCard, remove_button);
}

static void
rd_score_card_init (RdScoreCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_score_card_show (RdScoreCard *self, const RdEntry *entry, guint rank, guint last_rank, gboolean is_current)
{
  g_autoptr (GPtrArray) parts = list_details (entry);
  g_autofree char *details = join_parts (parts);
  g_autofree char *place = rd_display_number (rank);
  g_autofree char *last_place = rd_display_number (last_rank);
  g_autofree char *score =
      is_time (entry) ? rd_display_time (entry->play_ms) : rd_display_number (entry->score);

  self->id = entry->id;
  self->game_id = entry->game_id;
  self->node = entry->node;

  gtk_label_set_text (self->rank, place);
  gtk_label_set_width_chars (self->rank, (int) g_utf8_strlen (last_place, -1));
  gtk_label_set_text (self->score, score);
  g_object_set (self->details, "label", details, "visible", *details != '\0', NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->badge), entry->top_exponent != RD_UNKNOWN);
  if (entry->top_exponent != RD_UNKNOWN)
    rd_thumbnail_set_tile (self->badge, entry->top_exponent);

  if (entry->game_id != 0 && gtk_widget_is_focus (self->remove_button))
    gtk_widget_grab_focus (self->opener);
  gtk_widget_set_visible (self->arrow, entry->game_id != 0);
  gtk_widget_set_visible (self->remove_button, entry->game_id == 0);
  rd_widget_set_css_class (self, "current", is_current);
  describe_entry (self, entry, parts, is_current);
}
