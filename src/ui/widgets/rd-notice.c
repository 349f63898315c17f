#include "config.h"

#include "ui/widgets/rd-notice.h"

#include "ui/util/rd-announce.h"

struct _RdNotice
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (RdNotice, rd_notice, ADW_TYPE_BIN)

static void
rd_notice_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_notice_parent_class)->map (widget);

  rd_announce (widget, gtk_label_get_text (RD_NOTICE (widget)->label));
}

static void
rd_notice_class_init (RdNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = rd_notice_map;

  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
rd_notice_init (RdNotice *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                              GTK_JUSTIFY_CENTER, "width-chars", 28, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
rd_notice_set_text (RdNotice *self, const char *text)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (text != NULL && !g_str_equal (text, gtk_label_get_text (self->label)))
    {
      gtk_label_set_text (self->label, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
      if (gtk_widget_get_mapped (widget))
        rd_announce (widget, text);
    }

  gtk_widget_set_visible (widget, text != NULL);
}
