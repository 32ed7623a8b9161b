#include "model/art/swoop-aseprite.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

void
swoop_atlas_leave_out (SwoopAtlas *atlas, const char *clip)
{
  swoop_atlas_warn (atlas, _ ("the clip “%s” needs frames that the sheet lacks, and is left out"), clip);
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
        swoop_atlas_leave_out (atlas, json_object_iter_key (member));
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

/* @found is NULL unless the sheet is JSON, in which frames with only numbers for names make no clip. */
static void
group_by_name (SwoopAtlas *atlas, const SwoopOrigins *found)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Numbered));
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < atlas->frames->len; i++)
    {
      const char *name = swoop_atlas_frame (atlas, i)->name;
      const SwoopOrigin *origin = found ? swoop_origin (found->origins, i) : NULL;
      Numbered entry = split_name (name ? name : "");

      if (origin != NULL && origin->on_top)
        continue;
      if (origin == NULL && entry.stem[0] == '\0')
        entry.stem = g_intern_string ("all");
      if (origin != NULL && found->layered)
        entry =
            (Numbered){ g_intern_string (*origin->title ? origin->title : "all"), .number = origin->source };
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
swoop_atlas_add_named_clips (SwoopAtlas *atlas, json_t *root, const SwoopOrigins *found)
{
  read_animations (atlas, json_object_get (root, "animations"));
  if (atlas->clips->len == 0)
    group_by_name (atlas, found);
}

void
swoop_atlas_group_frames (SwoopAtlas *atlas)
{
  group_by_name (atlas, NULL);
}

const char *
swoop_frame_name_get_stem (const char *name)
{
  return split_name (name).stem;
}
