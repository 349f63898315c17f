#include "config.h"

#include "ui/util/rd-compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/util/rd-environment.h"

/* Or the underscore of its mnemonic is spoken. */
static void
mend_labelled_name (GtkWidget *button)
{
  GtkWidget *label = gtk_widget_get_last_child (button);

  if (GTK_IS_LABEL (label) && gtk_label_get_use_underline (GTK_LABEL (label)))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (label)), -1);
}

#if !GTK_CHECK_VERSION(4, 14, 0)

/* Long enough for the program to join the accessibility bus, which nothing signals. */
#define FIRST_FOCUS_DELAY_MS 500
#define AMPLE_LINES 30

/* To a screen reader, the focus is on an entry and not on the text inside it. */
static GtkAccessible *
get_spoken_focus (GtkWidget *focus)
{
  GtkWidget *parent = gtk_widget_get_parent (focus);

  return GTK_ACCESSIBLE (GTK_IS_TEXT (focus) && GTK_IS_EDITABLE (parent) ? parent : focus);
}

static void
describe_focus (GtkWidget *focus, const char *text)
{
  gtk_accessible_update_property (get_spoken_focus (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* Or it would be spoken again, out of date, when the focus returns. */
static void
forget_announcement (GtkWidget *widget)
{
  if (gtk_widget_has_focus (widget))
    return;

  g_signal_handlers_disconnect_by_func (widget, forget_announcement, NULL);
  describe_focus (widget, "");
}

/* Orca misses the focus that a window opens with, and says nothing until it is set again. */
static gboolean
repeat_focus (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_widget_get_native (focus) == window)
    {
      gtk_window_set_focus (window, NULL);
      if (GTK_IS_TEXT (focus))
        gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
      else
        gtk_window_set_focus (window, focus);
    }
  return G_SOURCE_REMOVE;
}

/* The timer dies with the window. A reference would let a dialog outlive its parent, and go on using it. */
static void
repeat_focus_soon (GtkWindow *window)
{
  g_autoptr (GSource) timer = g_timeout_source_new (FIRST_FOCUS_DELAY_MS);

  g_source_set_priority (timer, G_PRIORITY_LOW);
  g_source_set_closure (timer, g_cclosure_new_object (G_CALLBACK (repeat_focus), G_OBJECT (window)));
  g_source_attach (timer, NULL);
}

static void
name_after_choice (GtkDropDown *drop_down, GParamSpec *pspec, GtkAccessible *button)
{
  gpointer choice = gtk_drop_down_get_selected_item (drop_down);

  if (GTK_IS_STRING_OBJECT (choice))
    gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_string_object_get_string (choice), -1);
}

static void
mend_icon_button_name (GtkButton *button)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (button));

  /* The icon counts as a label, and is spoken as "GtkImage". */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (g_str_equal (gtk_widget_get_css_name (parent), "toast"))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    /* Translators: the name of the button that closes a passing message. */
                                    _ ("Dismiss"), -1);
}

/* Or it is named twice, as in "_Start Start", whenever it is given a label. */
static void
mend_mnemonic_name (GtkButton *button)
{
  gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static void
mend_button_name (GtkButton *button)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (button));

  /* These two give the focus to an inner button, which has no name. */
  if (GTK_IS_DROP_DOWN (parent))
    {
      g_signal_handlers_disconnect_by_func (parent, name_after_choice, button);
      g_signal_connect_object (parent, "notify::selected-item", G_CALLBACK (name_after_choice), button,
                               G_CONNECT_DEFAULT);
      name_after_choice (GTK_DROP_DOWN (parent), NULL, GTK_ACCESSIBLE (button));
    }
  else if (GTK_IS_MENU_BUTTON (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY, parent,
                                    NULL, -1);
  else if (GTK_IS_IMAGE (gtk_button_get_child (button)))
    mend_icon_button_name (button);
  else if (gtk_button_get_use_underline (button) && gtk_button_get_label (button) != NULL)
    {
      g_signal_handlers_disconnect_by_func (button, mend_mnemonic_name, NULL);
      g_signal_connect (button, "notify::label", G_CALLBACK (mend_mnemonic_name), NULL);
      mend_mnemonic_name (button);
    }
  else
    mend_labelled_name (GTK_WIDGET (button));
}

/* Or the name of its type is spoken, as in "GtkStackPage panel". Our own lists have labels. */
static void
mend_container_name (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkStackPage *page = GTK_IS_STACK (parent) ? gtk_stack_get_page (GTK_STACK (parent), widget) : NULL;
  GtkWidget *group =
      GTK_IS_LIST_BOX (widget) ? gtk_widget_get_ancestor (widget, ADW_TYPE_PREFERENCES_GROUP) : NULL;
  gboolean lists_choices =
      GTK_IS_LIST_VIEW (widget) && (gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL ||
                                    gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW) != NULL);

  if (page != NULL && gtk_stack_page_get_title (page) == NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  if (lists_choices ||
      (group != NULL && *adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)) == '\0'))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

/* Both halves of a split button have no name. */
static void
mend_split_button_names (GtkWidget *split_button)
{
  GtkWidget *dropdown = gtk_widget_get_last_child (split_button);
  const char *dropdown_name = adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (split_button));

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (split_button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_widget_get_tooltip_text (split_button),
                                  -1);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (dropdown), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dropdown), GTK_ACCESSIBLE_PROPERTY_LABEL, dropdown_name,
                                  -1);
}

/* Lines that mix fonts differ in height by a pixel, which can make GTK lay a subtitle out wider than its row.
 * It never does that to a label that may be cut short. */
static void
mend_row_width (AdwActionRow *row)
{
  if (adw_action_row_get_subtitle_lines (row) == 0)
    adw_action_row_set_subtitle_lines (row, AMPLE_LINES);
}

/* GTK reports a widget's description as a change just after its first focus, and Orca says it twice. Any
 * change of "focusable" gets that report out, here just before the focus arrives. */
static gboolean
on_any_state_change (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkStateFlags gained = gtk_widget_get_state_flags (widget) & ~g_value_get_flags (&values[1]);

  if ((gained & GTK_STATE_FLAG_FOCUSED) && gtk_widget_get_focusable (widget))
    {
      gtk_widget_set_focusable (widget, FALSE);
      gtk_widget_set_focusable (widget, TRUE);
    }
  return TRUE;
}

/* With no compositor, a window's frame is three inset shadows, and OpenGL shades the whole window for each
 * of them in every frame. A double border looks much the same. */
static void
mend_solid_frames (void)
{
  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (
      sheet,
      "window.solid-csd { padding: 0; box-shadow: none; border: 5px double alpha(currentColor, 0.15); }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
mend_for_older_gtk (GtkWidget *widget)
{
  mend_container_name (widget);

  if (GTK_IS_BUTTON (widget))
    mend_button_name (GTK_BUTTON (widget));
  else if (ADW_IS_SPLIT_BUTTON (widget))
    mend_split_button_names (widget);
  else if (ADW_IS_ACTION_ROW (widget))
    mend_row_width (ADW_ACTION_ROW (widget));
  else if (GTK_IS_WINDOW (widget))
    repeat_focus_soon (GTK_WINDOW (widget));
}

#endif

#if !ADW_CHECK_VERSION(1, 5, 0)

/* A little more than libadwaita takes to slide a toast in. */
#define ARRIVAL_US (550 * G_TIME_SPAN_MILLISECOND)

/* The toast that is sliding in. libadwaita 1.2 crashes if it fades out first, so its dismissal waits. */
static struct
{
  AdwToast *toast;
  gint64 end_time;
  gboolean is_dismissed;
} arrival;

static gboolean
on_arrival_tick (GtkWidget *title, GdkFrameClock *clock, gpointer toast)
{
  if (toast != arrival.toast)
    return G_SOURCE_REMOVE;
  if (gdk_frame_clock_get_frame_time (clock) < arrival.end_time)
    return G_SOURCE_CONTINUE;

  g_clear_weak_pointer (&arrival.toast);
  if (arrival.is_dismissed)
    g_signal_emit_by_name (toast, "dismissed");
  return G_SOURCE_REMOVE;
}

static void
on_title_mapped (GtkWidget *title, AdwToast *toast)
{
  if (!adw_get_enable_animations (title) || toast == arrival.toast)
    return;

  g_set_weak_pointer (&arrival.toast, toast);
  arrival.end_time = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (title)) + ARRIVAL_US;
  arrival.is_dismissed = FALSE;
  gtk_widget_add_tick_callback (title, on_arrival_tick, toast, NULL);
}

static void
delay_dismissal (AdwToast *toast)
{
  if (toast == arrival.toast)
    {
      arrival.is_dismissed = TRUE;
      g_signal_stop_emission_by_name (toast, "dismissed");
    }
}

#endif

/* Or only its heading and its focused button are spoken. */
static void
describe_by_body (AdwMessageDialog *dialog)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  adw_message_dialog_get_body (dialog), -1);
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (ADW_IS_MESSAGE_DIALOG (widget))
    describe_by_body (ADW_MESSAGE_DIALOG (widget));
  else if (GTK_IS_CHECK_BUTTON (widget))
    mend_labelled_name (widget);

#if !GTK_CHECK_VERSION(4, 14, 0)
  mend_for_older_gtk (widget);
#endif
  return TRUE;
}

void
rd_compat_mend_widgets (void)
{
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
#if !GTK_CHECK_VERSION(4, 14, 0)
  g_signal_add_emission_hook (g_signal_lookup ("state-flags-changed", GTK_TYPE_WIDGET), 0,
                              on_any_state_change, NULL, NULL);
  mend_solid_frames ();
#endif
  g_type_class_unref (widget_class);
}

void
rd_compat_mend_toast (AdwToast *toast)
{
#if !ADW_CHECK_VERSION(1, 5, 0)
  g_signal_connect_object (adw_toast_get_custom_title (toast), "map", G_CALLBACK (on_title_mapped), toast,
                           G_CONNECT_DEFAULT);
  g_signal_connect (toast, "dismissed", G_CALLBACK (delay_dismissal), NULL);
#endif
}

void
rd_compat_detach_dialog (GtkWindow *dialog)
{
#if !ADW_CHECK_VERSION(1, 5, 0)
  /* In libadwaita 1.2, a dialog that outlives its parent goes on using it. */
  gtk_window_set_transient_for (dialog, NULL);
#endif
}

void
rd_compat_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

#if GTK_CHECK_VERSION(4, 14, 0)
  /* A widget that no screen reader has asked about yet would stay silent. */
  if (root != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL)
    return;

  /* Orca speaks a change to the focused widget's description, but not the same text set twice. */
  describe_focus (focus, "");
  describe_focus (focus, text);

  /* It also reads the description of a widget that has just got the focus, and would say it twice. In a
   * window that has yet to get the focus back, only that reading is heard. */
  if (gtk_window_is_active (GTK_WINDOW (root)))
    describe_focus (focus, "");
  else
    g_signal_connect (focus, "notify::has-focus", G_CALLBACK (forget_announcement), NULL);
#endif
}

void
rd_compat_disable_gl (void)
{
  rd_environment_set_for_startup ("GSK_RENDERER", "cairo");
  if (gtk_check_version (4, 16, 0) == NULL)
    rd_environment_set_for_startup ("GDK_DISABLE", "gl,vulkan");
  else
    rd_environment_set_for_startup ("GDK_DEBUG", "gl-disable");
}
