-- A wrk script. Each thread has one connection and is one visitor, who loads the page, asks which
-- revision is current and loads its cards, and every other time those of the first revision too.
-- Each distinct answer is saved in a folder, to be checked once the load is over.

local threads = {}

function setup(thread)
	table.insert(threads, thread)
	thread:set("visitor", #threads)
end

local folder, page, current, oldest
local queue, visits, files = {}, 0, {}

-- For each saved file, its status and address, and how often it was the answer.
labels, counts = {}, {}

function init(args)
	folder, page, current, oldest = args[1], args[2], args[3], args[4]
end

-- wrk may call this twice for one request, so only response() moves the queue on.
function request()
	if #queue == 0 then
		visits = visits + 1
		queue = { page, current, visits % 2 == 0 and oldest or nil }
	end
	return wrk.format(queue[1] == current and "POST" or "GET", queue[1])
end

function response(status, headers, body)
	local path = table.remove(queue, 1)
	if path == current then
		queue[#queue + 1] = body:match('"cardsUrl":"http://[^/]+([^"]+)"')
	end

	local label = status .. " " .. path
	files[label] = files[label] or {}
	local number = files[label][body]
	if not number then
		number = #labels + 1
		files[label][body], labels[number], counts[number] = number, label, 0
		local file = assert(io.open(string.format("%s/%d-%d", folder, visitor, number), "wb"))
		file:write(body)
		file:close()
	end
	counts[number] = counts[number] + 1
end

function done(summary)
	for place, thread in ipairs(threads) do
		local times = thread:get("counts")
		for number, label in ipairs(thread:get("labels")) do
			print(string.format("answer %d-%d %d %s", place, number, times[number], label))
		end
	end
	local errors = summary.errors
	local broken = errors.connect + errors.read + errors.write + errors.timeout
	print(string.format("total %d %d %d", summary.requests, summary.duration, broken))
end
