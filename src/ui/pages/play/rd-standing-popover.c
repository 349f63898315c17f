#include "config.h"

#include "ui/pages/play/rd-standing-popover.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"

static GtkWidget *
create_row (RdStanding standing, gboolean is_current)
{
  static const char *const explanations[RD_N_STANDINGS] = {
    [RD_STANDING_UNASSISTED] = N_ ("No hints and no changed moves. Undoing just to look back is fine."),
    [RD_STANDING_ASSISTED] = N_ (
        "After a changed move, a hint or a review, or with chosen tiles or a bot. Listed in Scores under All."),
    [RD_STANDING_PRACTICE] = N_ ("After autoplay, or from a position that you set up. Not listed in Scores."),
  };
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", rd_display_standing (standing), "subtitle",
                                    _ (explanations[standing]), NULL);
  GtkWidget *check = gtk_image_new_from_icon_name (is_current ? "object-select-symbolic" : NULL);

  if (is_current)
    {
      gtk_widget_add_css_class (GTK_WIDGET (row), "current");
      gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("This game"),
                                      -1);
    }
  adw_action_row_add_suffix (row, check);
  return GTK_WIDGET (row);
}

void
rd_standing_popover_attach (GtkMenuButton *button, RdOpenGame *open_game)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/redouble/Redouble/pages/play/rd-standing-popover.ui");
  GtkPopover *popover = GTK_POPOVER (gtk_builder_get_object (builder, "popover"));
  GtkListBox *standings = GTK_LIST_BOX (gtk_builder_get_object (builder, "standings"));
  RdGame *game = rd_open_game_get_game (open_game);
  g_autofree char *name = rd_display_game_name (rd_open_game_get_id (open_game), rd_game_get_name (game));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")), name);
  for (RdStanding standing = 0; standing < RD_N_STANDINGS; standing++)
    gtk_list_box_append (standings, create_row (standing, standing == rd_game_get_standing (game)));

  /* A focus ring round the first row would pass for the game's standing. */
  g_signal_connect_object (popover, "show", G_CALLBACK (gtk_widget_grab_focus),
                           gtk_list_box_get_row_at_index (standings, (int) rd_game_get_standing (game)),
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  gtk_menu_button_set_popover (button, GTK_WIDGET (popover));
}
