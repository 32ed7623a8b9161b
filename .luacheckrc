std = "lua51"
files["demos/love"] = { std = "luajit+love", read_globals = { love = { fields = { math = { other_fields = true } } } } }
