/* The list of the clips that a project names. Each has its own copy of the rows, whose `detail` is its index.
 */
#include "edits/swoop-look-edits.h"
#include "inspector/swoop-look-controls.h"

#define CLIP_MEMBER(name) SWOOP_MEMBER (SWOOP_OF_NOTHING, SwoopLookClip, name)

static gboolean
exists (const SwoopSubject *subject, const SwoopRow *row)
{
  return subject->actor != NULL &&
         (guint) row->detail < swoop_sprite_count_clips (&subject->actor->look.sprite);
}

static SwoopValue
get_field (const SwoopSubject *subject, const SwoopRow *row)
{
  SwoopLookClip clip =
      exists (subject, row) ? subject->actor->look.sprite.clips->items[row->detail] : (SwoopLookClip){ 0 };

  if (row->member.type == 's')
    return (SwoopValue){ .text = clip.name };
  return (SwoopValue){ row->member.type == 'd' ? clip.fps
                                               : G_STRUCT_MEMBER (guint, &clip, row->member.offset) };
}

static void
set_field (SwoopScene *draft, const SwoopSubject *subject, const SwoopRow *row, SwoopValue value)
{
  SwoopActor *actor = exists (subject, row) ? swoop_subject_touch_actor (subject, draft) : NULL;
  SwoopLookClip clip;

  if (actor == NULL)
    return;
  clip = actor->look.sprite.clips->items[row->detail];
  if (row->member.type == 'd')
    clip.fps = value.number;
  else if (row->member.type == 'i')
    G_STRUCT_MEMBER (guint, &clip, row->member.offset) = (guint) round (value.number);
  if (row->member.type == 's')
    swoop_actor_rename_clip (actor, (guint) row->detail, value.text);
  else
    swoop_sprite_set_clip (&actor->look.sprite, (guint) row->detail, row->member.type ? &clip : NULL);
}

#define FIELD(name) CLIP_MEMBER (name), .get = get_field, .set = set_field

static const SwoopRow clip_rows[] = {
  { &swoop_text_control, "clip-name", N_ ("Clip name"), FIELD (name), .line = N_ ("Name"),
    .tip = N_ ("Names such as walk, idle and walk_left are played by themselves") },
  { &swoop_number_control, "clip-from", N_ ("First frame"), FIELD (from), .max = SWOOP_MAX_FRAMES - 1,
    .line = N_ ("Frames"), .tip = N_ ("The first frame, counted from 0") },
  { &swoop_number_control, "clip-to", N_ ("Last frame"), FIELD (to), .max = SWOOP_MAX_FRAMES - 1,
    .beside = TRUE, .tip = N_ ("The last frame; one before the first plays backwards") },
  { &swoop_number_control, "clip-fps", N_ ("Rate"), FIELD (fps), .unit = N_ ("fps"), .max = SWOOP_MAX_FPS,
    .blank = N_ ("The sprite’s") },
  { &swoop_switch_control, "clip-ping-pong", N_ ("Ping-pong"), FIELD (ping_pong),
    .tip = N_ ("Play there and back") },
  { &swoop_switch_control, "clip-once", N_ ("Once"), FIELD (once),
    .tip = N_ ("Play once and hold the last frame") },
  { &swoop_button_control, "clip-remove", N_ ("Remove Clip"), .set = set_field },
  { NULL },
};

static void
show_fields (GtkExpander *expander, SwoopForm *form, const SwoopSubject *subject)
{
  SwoopRow *rows = g_object_get_data (G_OBJECT (expander), "rows");

  if (!gtk_expander_get_expanded (expander))
    return;
  if (gtk_expander_get_child (expander) == NULL)
    {
      GtkWidget *fields = swoop_form_build (form, &(SwoopSection){ .rows = rows });

      g_object_set (fields, "margin-top", 4, "margin-bottom", 6, "margin-start", 16, NULL);
      gtk_expander_set_child (expander, fields);
    }
  swoop_form_show (form, gtk_expander_get_child (expander), subject, FALSE);
}

static void
toggled (GtkExpander *expander, GParamSpec *spec, SwoopForm *form)
{
  SwoopSubject subject = swoop_form_subject (form);

  show_fields (expander, form, &subject);
}

static GtkWidget *
add_expander (SwoopCell *cell, guint index)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "margin-top", 3,
                                   "margin-bottom", 3, NULL),
            *expander =
                g_object_new (GTK_TYPE_EXPANDER, "label-widget", label, "focus-on-click", FALSE, NULL);
  SwoopRow *rows = g_memdup2 (clip_rows, sizeof clip_rows);

  for (guint i = 0; i < G_N_ELEMENTS (clip_rows); i++)
    rows[i].detail = (int) index;
  g_object_set_data_full (G_OBJECT (expander), "rows", rows, g_free);
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (toggled), cell->form);
  gtk_box_append (GTK_BOX (cell->widget), expander);
  return expander;
}

static GtkWidget *
make_list (SwoopCell *cell)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
}

/* Spare lines are hidden and not destroyed, because a line's own button removes its clip. */
static void
show_list (SwoopCell *cell, const SwoopSubject *subject)
{
  const SwoopSprite *sprite = &subject->actor->look.sprite;
  GtkWidget *line = gtk_widget_get_first_child (cell->widget);
  guint count = swoop_sprite_count_clips (sprite), shown = 0;

  for (GtkWidget *old = line; old != NULL; old = gtk_widget_get_next_sibling (old))
    shown += gtk_widget_get_visible (old);
  for (guint i = 0; i < count || line != NULL; i++, line = gtk_widget_get_next_sibling (line))
    {
      const SwoopLookClip *clip = i < count ? &sprite->clips->items[i] : NULL;

      line = line ? line : add_expander (cell, i);
      gtk_widget_set_visible (line, clip != NULL);
      if (count != shown) /* a clip that has just been added opens */
        gtk_expander_set_expanded (GTK_EXPANDER (line), i == shown && count == shown + 1);
      if (clip == NULL)
        continue;
      gtk_label_set_text (GTK_LABEL (gtk_expander_get_label_widget (GTK_EXPANDER (line))),
                          /* Translators: a clip's name, and its first and last frames. */
                          swoop_print_value (_ ("%s · %u–%u"), clip->name, clip->from, clip->to).text);
      show_fields (GTK_EXPANDER (line), cell->form, subject);
    }
}

const SwoopControl swoop_clip_list_control = { make_list, show_list, TRUE };
