game: game.c main.c swoop/swoop.c
	$(CC) $(CFLAGS) $^ -Iswoop $$(pkg-config --cflags --libs SDL2_image) -lm -o $@
