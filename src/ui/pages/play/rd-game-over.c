#include "config.h"

#include "ui/pages/play/rd-game-over.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/util/rd-announce.h"

struct _RdGameOver
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *rank;
  GtkWidget *undo;
  GtkWidget *again;
};

G_DEFINE_FINAL_TYPE (RdGameOver, rd_game_over, ADW_TYPE_BIN)

static char *
describe_rank (const RdRanking *ranking)
{
  g_autofree char *rank = rd_display_number (ranking->rank);
  g_autofree char *total = rd_display_number (ranking->n_entries);

  if (ranking->rank == 0)
    return g_strdup (_ ("Not ranked"));

  if (ranking->table == RD_TABLE_UNASSISTED)
    /* Translators: as in "Rank 3 of 46". "Unassisted" is the name of a score table. */
    return g_strdup_printf (_ ("Rank %s of %s in Unassisted"), rank, total);

  /* Translators: as in "Rank 3 of 46". "All" is the name of a score table. */
  return g_strdup_printf (_ ("Rank %s of %s in All"), rank, total);
}

static void
rd_game_over_class_init (RdGameOverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-game-over.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, title);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, rank);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, undo);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, again);
  gtk_widget_class_set_css_name (widget_class, "gameover");
}

static void
rd_game_over_init (RdGameOver *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_game_over_new (RdGameController *controller)
{
  RdGameOver *self = g_object_new (RD_TYPE_GAME_OVER, NULL);
  RdRanking ranking = rd_library_get_ranking (rd_game_controller_get_library (controller),
                                              rd_game_controller_get_open_game (controller));
  g_autofree char *rank = describe_rank (&ranking);

  g_object_bind_property (controller, "purist", self->undo, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_label_set_text (self->rank, rank);
  if (rd_game_get_standing (rd_game_controller_get_game (controller)) == RD_STANDING_PRACTICE)
    g_object_set (self->again, "label", _ ("Try Again"), "action-name", "win.restart", NULL);
  if (ranking.rank == 1 && ranking.n_entries > 1)
    gtk_widget_add_css_class (GTK_WIDGET (self), "record");

  return GTK_WIDGET (self);
}

void
rd_game_over_announce (RdGameOver *self)
{
  rd_announce (GTK_WIDGET (self), gtk_label_get_text (self->title));
  rd_announce (GTK_WIDGET (self), gtk_label_get_text (self->rank));
}
