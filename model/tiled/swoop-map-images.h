/* The images of a map, or of all the maps of a world. Each is decoded once. */
#pragma once

#include "model/image/swoop-picture.h"
#include "model/tiled/swoop-map-files.h"

typedef struct _SwoopMapImages SwoopMapImages;

/* Makes a picture as swoop_picture_new() does. It may set @warning to new text, about a part that it left
 * out. */
typedef SwoopPicture *(*SwoopMapDecode) (GBytes *bytes, const char *path, char **warning, GError **error);

/* @files and @warnings are needed only until the last image has been asked for. */
SwoopMapImages *swoop_map_images_new (SwoopMapFiles *files, SwoopMapDecode decode, GPtrArray *warnings);
void swoop_map_images_free (SwoopMapImages *images);

/* Tells of a part of the map that cannot be shown. Each message is given once. */
void swoop_map_images_warn (SwoopMapImages *images, const char *message);

/* Lends the image that @beside calls @name, with the colour @clear, unless that is NULL, made transparent.
 * For one that cannot be read, it warns and gives NULL. */
SwoopPicture *swoop_map_images_get (SwoopMapImages *images, const char *name, const char *beside,
                                    const double *clear);

/* Whether @picture, which may be NULL, has all of @region. It warns of one that has not. */
gboolean swoop_map_images_has_region (SwoopMapImages *images, const SwoopPicture *picture,
                                      SwoopRegion region);

/* FALSE once more has been asked for than the limits allow. */
gboolean swoop_map_images_check (const SwoopMapImages *images, GError **error);
