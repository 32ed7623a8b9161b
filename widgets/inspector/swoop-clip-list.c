/* The list of the clips that a project names. Each has its own copy of the rows, whose `detail` is its index
 * and `data` its name. With several actors it lists the first one's clips, and an edit goes to the clip of
 * that name in each. */
#include "model/edits/swoop-look-edits.h"
#include "widgets/inspector/swoop-field-rows.h"
#include "widgets/inspector/swoop-look-controls.h"

#define CLIP_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_CLIP, SwoopLookClip, name)

/* The index of the row's clip in the thing's sprite, or -1. */
static int
find_clip (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  const SwoopSprite *sprite = &inspected->actor->look.sprite;
  guint count = swoop_sprite_count_clips (sprite);

  if ((guint) row->detail < count && sprite->clips->items[row->detail].name == row->data)
    return row->detail;
  for (guint i = 0; i < count; i++)
    if (sprite->clips->items[i].name == row->data)
      return (int) i;
  return -1;
}

static SwoopValue
get_field (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  int index = find_clip (inspected, row);

  if (index < 0)
    return (SwoopValue){ .mixed = TRUE };
  return swoop_member_read (row->member, &inspected->actor->look.sprite.clips->items[index]);
}

static void
set_field (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  int index = find_clip (inspected, row);
  SwoopSprite *sprite;
  SwoopLookClip clip;

  if (index < 0)
    return;
  sprite = &swoop_inspected_touch_actor (inspected, draft)->look.sprite;
  clip = sprite->clips->items[index];
  swoop_member_write (row->member, &clip, value);
  swoop_sprite_set_clip (sprite, (guint) index, &clip);
}

static void
rename_clip (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  int index = find_clip (inspected, row);

  if (index >= 0)
    swoop_rename_clip (draft, inspected->actor->info.id, (guint) index, value.text);
}

static void
remove_clip (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  int index = find_clip (inspected, row);

  if (index >= 0)
    swoop_sprite_set_clip (&swoop_inspected_touch_actor (inspected, draft)->look.sprite, (guint) index, NULL);
}

#define GET_AND_SET .get = get_field, .set = set_field

static const SwoopFormRow clip_rows[] = {
  { .name = "clip-name",
    .member = CLIP_MEMBER (name),
    .line = N_ ("Name"),
    .get = get_field,
    .set = rename_clip },
  { .name = "clip-from", .member = CLIP_MEMBER (from), .line = N_ ("Frames"), GET_AND_SET },
  { .name = "clip-to", .member = CLIP_MEMBER (to), .beside = TRUE, GET_AND_SET },
  { .name = "clip", SWOOP_OTHER_FIELDS (SWOOP_OF_CLIP, swoop_clip_fields), GET_AND_SET },
  { &swoop_button_control, "clip-remove", N_ ("Remove Clip"), .set = remove_clip },
  { NULL },
};

/* One clip's expander. */
#define SWOOP_TYPE_CLIP_LINE (swoop_clip_line_get_type ())
G_DECLARE_FINAL_TYPE (SwoopClipLine, swoop_clip_line, SWOOP, CLIP_LINE, AdwBin)

struct _SwoopClipLine
{
  AdwBin parent_instance;

  GtkExpander *expander;
  GtkLabel *label;
  SwoopCell *list;
  SwoopFormRow *rows;
};

G_DEFINE_FINAL_TYPE (SwoopClipLine, swoop_clip_line, ADW_TYPE_BIN)

static void
show_fields (SwoopClipLine *self)
{
  SwoopInspected whole = swoop_form_inspected (self->list->form);
  g_autoptr (GArray) things = NULL;

  if (!gtk_expander_get_expanded (self->expander))
    return;
  if (gtk_expander_get_child (self->expander) == NULL)
    {
      SwoopSection section = self->list->section;
      GtkWidget *fields;

      section.title = NULL;
      section.rows = self->rows;
      fields = swoop_form_build (self->list->form, &section);
      g_object_set (fields, "margin-top", 4, "margin-bottom", 6, "margin-start", 16, NULL);
      gtk_expander_set_child (self->expander, fields);
    }
  things = swoop_scope_list (self->list->section.scope, &whole);
  swoop_form_show (gtk_expander_get_child (self->expander), things, FALSE);
}

static void
swoop_clip_line_finalize (GObject *object)
{
  g_free (SWOOP_CLIP_LINE (object)->rows);
  G_OBJECT_CLASS (swoop_clip_line_parent_class)->finalize (object);
}

static void
swoop_clip_line_class_init (SwoopClipLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_clip_line_finalize;
}

static void
swoop_clip_line_init (SwoopClipLine *self)
{
  const SwoopSection *section = &(const SwoopSection){ .rows = clip_rows };

  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "margin-top", 3,
                              "margin-bottom", 3, NULL);
  self->expander =
      g_object_new (GTK_TYPE_EXPANDER, "label-widget", self->label, "focus-on-click", FALSE, NULL);
  self->rows = swoop_complete_rows (clip_rows, &section, 1);
  g_signal_connect_swapped (self->expander, "notify::expanded", G_CALLBACK (show_fields), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->expander));
}

static GtkWidget *
add_line (SwoopCell *list, guint index)
{
  SwoopClipLine *self = g_object_new (SWOOP_TYPE_CLIP_LINE, NULL);

  self->list = list;
  for (SwoopFormRow *row = self->rows; row->name != NULL; row++)
    row->detail = (int) index;
  gtk_box_append (GTK_BOX (list->widget), GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

static GtkWidget *
make_list (SwoopCell *cell)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
}

/* Spare lines are hidden and not destroyed, because a line's own button removes its clip. */
static void
show_list (SwoopCell *cell, const SwoopInspected *inspected)
{
  const SwoopSprite *sprite = &inspected->actor->look.sprite;
  GtkWidget *line = gtk_widget_get_first_child (cell->widget);
  guint count = swoop_sprite_count_clips (sprite), shown = 0;

  for (GtkWidget *old = line; old != NULL; old = gtk_widget_get_next_sibling (old))
    shown += gtk_widget_get_visible (old);
  for (guint i = 0; i < count || line != NULL; i++, line = gtk_widget_get_next_sibling (line))
    {
      const SwoopLookClip *clip = i < count ? &sprite->clips->items[i] : NULL;
      SwoopClipLine *clip_line;

      line = line ? line : add_line (cell, i);
      clip_line = SWOOP_CLIP_LINE (line);
      for (SwoopFormRow *row = clip_line->rows; row->name != NULL; row++)
        row->data = clip ? clip->name : NULL;
      gtk_widget_set_visible (line, clip != NULL);
      if (count != shown) /* a clip that has just been added opens */
        gtk_expander_set_expanded (clip_line->expander, i == shown && count == shown + 1);
      if (clip == NULL)
        continue;
      gtk_label_set_text (clip_line->label,
                          /* Translators: a clip's name, and its first and last frames. */
                          swoop_print_value (_ ("%s · %u–%u"), clip->name, clip->from, clip->to).text);
      show_fields (clip_line);
    }
}

const SwoopControl swoop_clip_list_control = { make_list, show_list, TRUE };

/* The clip that was added is the last one on show, and has opened. */
static void
type_clip_name (SwoopCell *button)
{
  GtkWidget *list = gtk_widget_get_first_child (gtk_widget_get_prev_sibling (button->line));
  GtkWidget *line = gtk_widget_get_last_child (list);

  while (line != NULL && !gtk_widget_get_visible (line))
    line = gtk_widget_get_prev_sibling (line);
  if (line != NULL && gtk_expander_get_expanded (SWOOP_CLIP_LINE (line)->expander))
    swoop_form_offer_entry (
        button->form,
        swoop_form_find_input (gtk_expander_get_child (SWOOP_CLIP_LINE (line)->expander), "clip-name"));
}

static GtkWidget *
make_add_button (SwoopCell *cell)
{
  GtkWidget *button = swoop_button_control.make (cell);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (type_clip_name), cell);
  return button;
}

const SwoopControl swoop_add_clip_control = { make_add_button, NULL, TRUE };
