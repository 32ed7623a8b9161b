#include "app/help/swoop-manual-page.h"

#include <md4c.h>

#define SPACING 12
#define LIST_SPACING 6
#define SHORT_CELL 22 /* characters, up to which a table's cell is never wrapped */

struct _SwoopManualPage
{
  GtkBox parent_instance;

  GHashTable *headings; /* by anchor */
};

G_DEFINE_FINAL_TYPE (SwoopManualPage, swoop_manual_page, GTK_TYPE_BOX)

typedef struct
{
  GtkBox *box;
  gboolean numbered;
  guint number; /* of a list's next item */
} Container;

typedef struct
{
  SwoopManualPage *page;
  const char *folder;
  GArray *containers; /* those that are open, the page first */
  GString *markup;    /* of the text that has no label yet */
  GtkGrid *table;
  int row, column;
} Reader;

char *
swoop_dup_heading_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (character == ' ')
        g_string_append_c (anchor, '-');
      else if (g_unichar_isalnum (character) || character == '-' || character == '_')
        g_string_append_unichar (anchor, g_unichar_tolower (character));
    }
  return g_string_free (anchor, FALSE);
}

static Container *
get_container (Reader *reader)
{
  return &g_array_index (reader->containers, Container, reader->containers->len - 1);
}

static void
append (Reader *reader, GtkWidget *widget)
{
  gtk_box_append (get_container (reader)->box, widget);
}

static gboolean
follow_link (GtkWidget *label, const char *address, gpointer data)
{
  gtk_widget_activate_action (label, "manual.go", "s", address);
  return TRUE;
}

static GtkWidget *
take_label (Reader *reader)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_label_set_markup (GTK_LABEL (label), g_strchomp (reader->markup->str));
  g_string_truncate (reader->markup, 0);
  g_signal_connect (label, "activate-link", G_CALLBACK (follow_link), NULL);
  return label;
}

static void
end_paragraph (Reader *reader)
{
  if (reader->markup->len > 0)
    append (reader, take_label (reader));
}

static void
end_heading (Reader *reader, guint level)
{
  static const char *const styles[] = { "title-1", "title-3", "heading" };
  GtkWidget *label = take_label (reader);

  gtk_widget_add_css_class (label, styles[MIN (level, G_N_ELEMENTS (styles)) - 1]);
  g_hash_table_insert (reader->page->headings,
                       swoop_dup_heading_anchor (gtk_label_get_text (GTK_LABEL (label))), label);
  append (reader, label);
}

static void
end_code (Reader *reader)
{
  GtkWidget *label = take_label (reader);

  g_object_set (label, "selectable", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                (const char *[]){ "card", "monospace", "snippet", NULL }, NULL);
  append (reader, label);
}

static void
end_cell (Reader *reader, const char *style)
{
  GtkLabel *label = GTK_LABEL (take_label (reader));
  gboolean is_long = g_utf8_strlen (gtk_label_get_text (label), -1) > SHORT_CELL;

  g_object_set (label, "wrap", is_long, "hexpand", is_long, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  if (is_long)
    gtk_label_set_width_chars (label, SHORT_CELL);
  gtk_widget_add_css_class (GTK_WIDGET (label), style);
  gtk_grid_attach (reader->table, GTK_WIDGET (label), reader->column++, reader->row, 1, 1);
}

static void
begin_list (Reader *reader, gboolean numbered, guint first)
{
  Container list = { GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, LIST_SPACING)), numbered, first };

  append (reader, GTK_WIDGET (list.box));
  g_array_append_val (reader->containers, list);
}

static void
begin_item (Reader *reader)
{
  Container *list = get_container (reader);
  g_autofree char *sign = list->numbered ? g_strdup_printf ("%u.", list->number++) : g_strdup ("•");
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, LIST_SPACING));
  Container item = { g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   LIST_SPACING, "hexpand", TRUE, NULL) };

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", sign, "yalign", 0.0, "width-chars", 2, NULL));
  gtk_box_append (line, GTK_WIDGET (item.box));
  append (reader, GTK_WIDGET (line));
  g_array_append_val (reader->containers, item);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  /* The text of a list's item may be in no paragraph. */
  end_paragraph (reader);
  switch (type)
    {
    case MD_BLOCK_UL:
      begin_list (reader, FALSE, 0);
      break;
    case MD_BLOCK_OL:
      begin_list (reader, TRUE, ((MD_BLOCK_OL_DETAIL *) detail)->start);
      break;
    case MD_BLOCK_LI:
      begin_item (reader);
      break;
    case MD_BLOCK_TABLE:
      reader->table = GTK_GRID (gtk_grid_new ());
      append (reader, GTK_WIDGET (reader->table));
      reader->row = -1;
      break;
    case MD_BLOCK_TR:
      reader->row++;
      reader->column = 0;
      break;
    default:
      break;
    }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  switch (type)
    {
    case MD_BLOCK_H:
      end_heading (reader, ((MD_BLOCK_H_DETAIL *) detail)->level);
      break;
    case MD_BLOCK_CODE:
      end_code (reader);
      break;
    case MD_BLOCK_TH:
      end_cell (reader, "top-cell");
      break;
    case MD_BLOCK_TD:
      end_cell (reader, "cell");
      break;
    case MD_BLOCK_UL:
    case MD_BLOCK_OL:
    case MD_BLOCK_LI:
      end_paragraph (reader);
      g_array_set_size (reader->containers, reader->containers->len - 1);
      break;
    default:
      end_paragraph (reader);
      break;
    }
  return 0;
}

/* The text since the picture began describes it. */
static void
end_picture (Reader *reader, const MD_ATTRIBUTE *source)
{
  g_autofree char *path = g_strdup_printf ("%s/%.*s", reader->folder, (int) source->size, source->text);
  g_autofree char *description = NULL;
  GtkPicture *picture = GTK_PICTURE (gtk_picture_new_for_filename (path));

  pango_parse_markup (reader->markup->str, -1, 0, NULL, &description, NULL, NULL);
  g_string_truncate (reader->markup, 0);
  gtk_picture_set_alternative_text (picture, description);
  gtk_picture_set_content_fit (picture, GTK_CONTENT_FIT_SCALE_DOWN);
  append (reader, GTK_WIDGET (picture));
}

static const char *
get_tag (MD_SPANTYPE type)
{
  switch (type)
    {
    case MD_SPAN_A:
      return "a";
    case MD_SPAN_STRONG:
      return "b";
    case MD_SPAN_CODE:
      return "tt";
    default:
      return "i";
    }
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_IMG)
    end_paragraph (reader);
  else if (type == MD_SPAN_A)
    {
      const MD_ATTRIBUTE *href = &((MD_SPAN_A_DETAIL *) detail)->href;
      g_autofree char *address = g_markup_escape_text (href->text, href->size);

      g_string_append_printf (reader->markup, "<a href=\"%s\">", address);
    }
  else
    g_string_append_printf (reader->markup, "<%s>", get_tag (type));
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_IMG)
    end_picture (reader, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  else
    g_string_append_printf (reader->markup, "</%s>", get_tag (type));
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Reader *reader = data;
  g_autofree char *escaped = g_markup_escape_text (text, size);

  g_string_append (reader->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
  return 0;
}

static void
swoop_manual_page_finalize (GObject *object)
{
  g_hash_table_unref (SWOOP_MANUAL_PAGE (object)->headings);
  G_OBJECT_CLASS (swoop_manual_page_parent_class)->finalize (object);
}

static void
swoop_manual_page_class_init (SwoopManualPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_manual_page_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "manual");
}

static void
swoop_manual_page_init (SwoopManualPage *self)
{
  self->headings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

SwoopManualPage *
swoop_manual_page_new (const char *markdown, const char *folder)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = add_text,
  };
  SwoopManualPage *self = g_object_new (SWOOP_TYPE_MANUAL_PAGE, "orientation", GTK_ORIENTATION_VERTICAL,
                                        "spacing", SPACING, NULL);
  g_autoptr (GArray) containers = g_array_new (FALSE, FALSE, sizeof (Container));
  g_autoptr (GString) markup = g_string_new (NULL);
  Container whole = { GTK_BOX (self) };
  Reader reader = { self, folder, containers, markup };

  g_array_append_val (containers, whole);
  md_parse (markdown, strlen (markdown), &parser, &reader);
  return self;
}

GtkWidget *
swoop_manual_page_get_heading (SwoopManualPage *self, const char *anchor)
{
  return g_hash_table_lookup (self->headings, anchor);
}
