-- Both leaderboards. ARGV[1] names the operation; each returns a list of strings.
--
-- A writer takes a ticket, then reads the store, then writes. A row keeps the
-- write with the highest ticket, which is the one that started reading last.
local meta, rows, tickets, money, reputation = unpack(KEYS)

-- A row is <money><id><name><reputation>, each number as 16 hex digits that sort
-- best first. All scores are 0, so members sort by their bytes: that is exact for
-- any int64, and breaks ties by id.
local function flipped(row)
  return row:sub(-16) .. row:sub(17, -17) .. row:sub(1, 16)
end

local function put(id, row)
  local old = redis.call('HGET', rows, id) or ''
  if old == row then return end
  if old ~= '' then
    redis.call('ZREM', money, old)
    redis.call('ZREM', reputation, flipped(old))
  end
  if row == '' then
    redis.call('HDEL', rows, id)
  else
    redis.call('HSET', rows, id, row)
    redis.call('ZADD', money, 0, row)
    redis.call('ZADD', reputation, 0, flipped(row))
  end
end

-- The epoch changes whenever the boards start from nothing. Writes with a ticket
-- below the floor are older than the last complete rebuild.
local epoch, size, floor = unpack(redis.call('HMGET', meta, 'epoch', 'size', 'floor'))
size, floor = tonumber(size), tonumber(floor) or 0

-- A server short of memory may evict any one of the keys.
local intact = epoch and redis.call('HLEN', rows) == size and redis.call('ZCARD', tickets) >= size
  and redis.call('ZCARD', money) == size and redis.call('ZCARD', reputation) == size

local operation = ARGV[1]

if operation == 'top' then -- board, limit
  if not intact or floor == 0 then return {} end
  local top = redis.call('ZRANGE', ARGV[2] == 'money' and money or reputation, 0, ARGV[3] - 1)
  table.insert(top, 1, 'ok')
  return top
end

if operation == 'ticket' then -- a new epoch, in case one is needed
  if not intact then
    epoch, floor = ARGV[2], 0
    redis.call('UNLINK', unpack(KEYS))
    redis.call('HSET', meta, 'epoch', epoch, 'size', 0)
  end
  return { epoch, string.format('%d', redis.call('HINCRBY', meta, 'ticket', 1)), floor > 0 and 'complete' or '' }
end

-- The rest take an epoch and a ticket.
local ticket = tonumber(ARGV[3])
if not intact or epoch ~= ARGV[2] then return {} end
local reply = { 'ok' }

if operation == 'write' and ticket >= floor then -- pairs of id and row; '' removes
  for i = 4, #ARGV, 2 do
    if ticket >= (tonumber(redis.call('ZSCORE', tickets, ARGV[i])) or 0) then
      redis.call('ZADD', tickets, ticket, ARGV[i])
      put(ARGV[i], ARGV[i + 1])
    end
  end
elseif operation == 'older' then -- limit: who is on a board without a write since the ticket
  for _, board in ipairs({ money, reputation }) do
    for _, row in ipairs(redis.call('ZRANGE', board, 0, ARGV[4] - 1)) do
      local id = row:sub(17, 32)
      if (tonumber(redis.call('ZSCORE', tickets, id)) or 0) < ticket then table.insert(reply, id) end
    end
  end
elseif operation == 'sweep' then -- limit: removes who the rebuild did not meet, and then completes it
  local gone = redis.call('ZRANGEBYSCORE', tickets, '-inf', '(' .. ARGV[3], 'LIMIT', 0, ARGV[4])
  for _, id in ipairs(gone) do
    put(id, '')
    redis.call('ZREM', tickets, id)
  end
  if #gone > 0 then
    table.insert(reply, 'more')
  elseif ticket > floor then
    redis.call('HSET', meta, 'floor', ARGV[3])
  end
end

-- A snapshot that was restored has turned the counter back.
if tonumber(redis.call('HGET', meta, 'ticket')) < ticket then redis.call('HSET', meta, 'ticket', ARGV[3]) end
redis.call('HSET', meta, 'size', redis.call('HLEN', rows))
return reply
