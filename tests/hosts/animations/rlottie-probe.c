/* Plays a Lottie file in rlottie.
 *
 *   rlottie-probe FILE        for each frame, a line of JSON: the corners and the opacity of each layer that
 *                             shows a triangle and null for the others, from the top one down
 *   rlottie-probe FILE FRAME  that frame's pixels, as premultiplied ARGB words
 */
#include <rlottie_capi.h>
#include <stdio.h>
#include <stdlib.h>

/* A start and three cubic sides. rlottie's ptCount counts floats, two to a point. */
#define FLOATS_IN_SIDE 6
#define FLOATS_IN_TRIANGLE (2 + 3 * FLOATS_IN_SIDE)

static void
print_layers (const LOTLayerNode *root)
{
  printf ("[");
  for (size_t i = root->mLayerList.size; i-- > 0;)
    {
      const LOTLayerNode *layer = root->mLayerList.ptr[i];
      const LOTNode *node = layer->mVisible && layer->mNodeList.size > 0 ? layer->mNodeList.ptr[0] : NULL;

      if (node != NULL && node->mPath.ptCount == FLOATS_IN_TRIANGLE)
        {
          printf ("[");
          for (int number = 0; number < 6; number++)
            printf ("%.4f,", node->mPath.ptPtr[number / 2 * FLOATS_IN_SIDE + number % 2]);
          printf ("%.4f]", node->mColor.a / 255.0 * layer->mAlpha / 255);
        }
      else
        printf ("null");
      printf (i > 0 ? "," : "");
    }
  printf ("]\n");
}

int
main (int argc, char **argv)
{
  Lottie_Animation *animation = argc > 1 ? lottie_animation_from_file (argv[1]) : NULL;
  size_t width, height;

  if (animation == NULL)
    return 1;
  lottie_animation_get_size (animation, &width, &height);
  if (argc > 2)
    {
      uint32_t *pixels = calloc (width * height, sizeof *pixels);

      lottie_animation_render (animation, strtoul (argv[2], NULL, 10), pixels, width, height,
                               width * sizeof *pixels);
      fwrite (pixels, sizeof *pixels, width * height, stdout);
      free (pixels);
    }
  else
    for (size_t frame = 0; frame < lottie_animation_get_totalframe (animation); frame++)
      print_layers (lottie_animation_render_tree (animation, frame, width, height));
  lottie_animation_destroy (animation);
  return 0;
}
