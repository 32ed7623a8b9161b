-- Reading. Each function returns what it was given, or raises an error that names the field.

---@param ok any
---@param field string
local function check(ok, field)
  if not ok then error({ "This motion is damaged or cut short (" .. field .. ")", "damaged" }) end
end

---@type fun(value: any, field: string, low?: number, high?: number): number
local function number(value, field, low, high)
  check(type(value) == "number" and value >= (low or -MAX_VALUE) and value <= (high or MAX_VALUE), field)
  return value
end

---@type fun(value: any, field: string, count: number): integer
local function index(value, field, count)
  check(number(value, field, 0, count - 1) % 1 == 0, field)
  return value
end

---@type fun(value: any, field: string, kind: type): any
local function typed(value, field, kind)
  check(type(value) == kind, field)
  return value
end

---A member that a file may leave out.
---@type fun(value: any, default: any): any
local function optional(value, default)
  if value == nil then return default end
  return value
end

---What `read` makes of each entry.
---@type fun(value: any, field: string, read: (fun(entry: any): any), least?: integer, most?: integer): any[]
local function list(value, field, read, least, most)
  local items = {}
  -- Under the LuaJIT of LOVE 11.4, a loop over pairs() here now and then refused a sound list.
  local count, key = 0, next(typed(value, field, "table"))
  while key ~= nil do count, key = count + 1, next(value, key) end
  for i = 1, count do
    check(value[i] ~= nil, field)
    items[i] = read(value[i])
  end
  check(#items >= (least or 0) and #items <= (most or MAX_INT), field)
  return items
end

---@type fun(value: any, field: string, least: integer, most?: integer, limit?: number): number[]
local function numbers(value, field, least, most, limit)
  return list(value, field, function(entry) return number(entry, field, limit and -limit, limit) end, least, most)
end

---@type fun(source: any): table
local function labelled(source)
  return { name = typed(typed(source, "name", "table").name, "name", "string"), data = source.data }
end

---Reads an exported value at `at` without running it, so that no file can hang the game or reach into it.
---@param text string
---@param at integer
---@param depth integer
---@return any value, integer after
local function parse(text, at, depth)
  local word, mark, after = text:match("^%s*([%w.+-]*)%s*(.?)()", at)
  if word == "" and mark == '"' then
    local body, past = text:match('^([^"]*)"()', after)
    check(body, "syntax")
    return body:gsub("\\([01]%d%d)", function(code) return string.char(tonumber(code) or 0) end), past
  elseif mark ~= "{" then
    local value = tonumber(word) or ({ ["true"] = true, ["false"] = false })[word]
    check(value ~= nil or word == "nil", "syntax")
    return value, after - #mark
  end
  check(depth < MAX_DEPTH and (word == "" or word == "merge"), "syntax")
  local result, count = {}, 0
  while not text:find("^%s*}", after) do
    local key, value
    local name, start = text:match("^%s*([%a_][%w_]*)%s*=()", after)
    if word == "merge" then
      value, after = parse(text, typed(text:match("^%s*function%(%) return()", after), "syntax", "number"), depth + 1)
      for k, v in pairs(typed(value, "syntax", "table")) do result[k] = v end
      after = typed(text:match("^%s*end()", after), "syntax", "number")
    elseif name then
      result[name], after = parse(text, start, depth + 1)
    elseif text:find("^%s*%[", after) then
      key, after = parse(text, text:match("^%s*%[()", after), depth + 1)
      check(key and key == key, "syntax")
      result[key], after = parse(text, typed(text:match("^%]%s*=()", after), "syntax", "number"), depth + 1)
    else
      count = count + 1
      result[count], after = parse(text, after, depth + 1)
    end
    after = typed(text:match("^%s*,()", after) or text:match("^%s*()}", after), "syntax", "number")
  end
  return result, text:match("^%s*}()", after)
end
