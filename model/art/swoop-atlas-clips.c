#include "art/swoop-atlas.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>

static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong_reverse", NULL };

static void
leave_out (SwoopAtlas *atlas, const char *name)
{
  if (atlas->warning == NULL)
    atlas->warning =
        g_strdup_printf (_ ("the clip “%s” needs frames that the sheet lacks, and is left out"), name);
}

/* Aseprite writes the number as text. */
static guint
take_repeat (SwoopFields *fields, json_t *tag)
{
  const char *text = json_string_value (json_object_get (tag, "repeat"));
  guint64 count = text ? 0 : swoop_fields_take_count (fields, tag, "repeat", 0);

  if ((text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &count, NULL)) ||
      count > G_MAXUINT16)
    swoop_fields_fail (fields, "repeat", _ ("must be a whole number from 0 to %d"), G_MAXUINT16);
  return (guint) count;
}

static void
read_tag (SwoopFields *fields, json_t *tag, gpointer data)
{
  SwoopAtlas *atlas = data;
  SwoopSheetClip clip = { .name = swoop_fields_take_name (fields, tag, "name") };
  guint from, to, direction;

  swoop_fields_require (fields, tag, "from");
  swoop_fields_require (fields, tag, "to");
  from = swoop_fields_take_count (fields, tag, "from", 0);
  to = swoop_fields_take_count (fields, tag, "to", 0);
  direction = swoop_fields_take_choice (fields, tag, "direction", directions);
  clip.from = direction % 2 ? to : from;
  clip.to = direction % 2 ? from : to;
  clip.ping_pong = direction >= 2;
  clip.passes = take_repeat (fields, tag);
  if (clip.name != NULL && MAX (from, to) >= atlas->frames->len)
    leave_out (atlas, clip.name);
  else if (clip.name != NULL)
    g_array_append_val (atlas->clips, clip);
}

/* Takes over @list. */
static void
add_list (SwoopAtlas *atlas, const char *name, guint *list, guint count)
{
  SwoopSheetClip clip = { .name = g_intern_string (name), .to = count - 1 };

  clip.list = list;
  g_array_append_val (atlas->clips, clip);
}

static void
read_animations (SwoopAtlas *atlas, json_t *animations)
{
  g_autoptr (GHashTable) frames = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < atlas->frames->len; i++)
    if (swoop_atlas_frame (atlas, i)->name != NULL)
      g_hash_table_insert (frames, (gpointer) swoop_atlas_frame (atlas, i)->name,
                           swoop_atlas_frame (atlas, i));
  for (void *member = json_object_iter (animations); member != NULL;
       member = json_object_iter_next (animations, member))
    {
      json_t *names = json_object_iter_value (member);
      g_autofree guint *list = g_new (guint, json_array_size (names));
      guint count = 0;

      for (gsize i = 0; i < json_array_size (names); i++)
        {
          const char *name = json_string_value (json_array_get (names, i));
          const SwoopFrame *frame = name ? g_hash_table_lookup (frames, name) : NULL;

          if (frame != NULL)
            list[count++] = (guint) (frame - swoop_atlas_frame (atlas, 0));
        }
      if (count == 0 || count < json_array_size (names))
        leave_out (atlas, json_object_iter_key (member));
      else
        add_list (atlas, json_object_iter_key (member), g_steal_pointer (&list), count);
    }
}

typedef struct
{
  const char *stem;
  guint first; /* the first frame with that stem */
  guint64 number;
  guint frame;
} Numbered;

/* "guard/walk_03.png" and "guard/walk (3)" are number 3 of "guard/walk". */
static Numbered
split_name (const char *name)
{
  const char *dot = strrchr (name, '.');
  gsize end = dot != NULL && g_ascii_isalpha (dot[1]) ? (gsize) (dot - name) : strlen (name), digits;
  g_autofree char *stem = NULL;

  end -= end > 1 && name[end - 1] == ')' && g_ascii_isdigit (name[end - 2]);
  for (digits = end; digits > 0 && g_ascii_isdigit (name[digits - 1]);)
    digits--;
  for (end = digits; end > 0 && strchr (" _-./(#", name[end - 1]) != NULL;)
    end--;
  stem = g_strndup (name, end);
  return (Numbered){ g_intern_string (stem), .number = g_ascii_strtoull (name + digits, NULL, 10) };
}

static int
compare_numbered (gconstpointer first, gconstpointer second)
{
  const Numbered *a = first, *b = second;

  return a->first != b->first ? (int) a->first - (int) b->first
                              : (a->number > b->number) - (a->number < b->number);
}

static void
group_by_name (SwoopAtlas *atlas)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Numbered));
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < atlas->frames->len; i++)
    {
      const char *name = swoop_atlas_frame (atlas, i)->name;
      Numbered entry = split_name (name ? name : "");

      if (!g_hash_table_contains (firsts, entry.stem))
        g_hash_table_insert (firsts, (gpointer) entry.stem, GUINT_TO_POINTER (i));
      entry.first = GPOINTER_TO_UINT (g_hash_table_lookup (firsts, entry.stem));
      entry.frame = i;
      if (entry.stem[0] != '\0')
        g_array_append_val (all, entry);
    }
  g_array_sort (all, compare_numbered);
  for (guint start = 0, count; start < all->len; start += count)
    {
      const Numbered *group = &g_array_index (all, Numbered, start);
      guint *list;

      for (count = 1; start + count < all->len && group[count].stem == group->stem;)
        count++;
      list = g_new (guint, count);
      for (guint i = 0; i < count; i++)
        list[i] = group[i].frame;
      add_list (atlas, group->stem, list, count);
    }
}

void
swoop_atlas_take_clips (SwoopAtlas *atlas, SwoopFields *fields, json_t *root, json_t *meta)
{
  gsize mark = swoop_fields_enter (fields, "meta");

  swoop_fields_take_each (fields, meta, "frameTags", SWOOP_MAX_CLIPS, read_tag, atlas);
  swoop_fields_leave (fields, mark);
  if (atlas->clips->len == 0)
    read_animations (atlas, json_object_get (root, "animations"));
  if (atlas->clips->len == 0)
    group_by_name (atlas);
  if (atlas->clips->len > SWOOP_MAX_CLIPS)
    swoop_fields_fail (fields, "frames", _ ("the sheet has more than the limit of %d clips"),
                       SWOOP_MAX_CLIPS);
}
