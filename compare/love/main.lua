-- This program draws a scene of fillrect bench with LÖVE 11.
--
-- Usage: love DIRECTORY SCENE FRAMES

-- The workload is that of internal/app/bench.
local WIDTH, HEIGHT, UNSUPPORTED = 1280, 720, 3
local g = love.graphics
local frame, points, cells, sheet = 0, {}, {}, nil

local function new_sheet(width, height)
	local pixels = love.image.newImageData(width, height)
	pixels:mapPixel(function(x, y)
		local is_inside = (2 * (x % 16) - 15) ^ 2 + (2 * (y % 16) - 15) ^ 2 < 196
		return 4 * x % 256 / 255, 4 * y % 256 / 255, 0.5, is_inside and 1 or 0
	end)
	return pixels
end

local function new_star(count, even_radius, odd_radius)
	local star = {}
	for i = 0, count - 1 do
		local radius, angle = i % 2 == 0 and even_radius or odd_radius, 2 * math.pi * i / count
		star[2 * i + 1], star[2 * i + 2] = radius * math.cos(angle), radius * math.sin(angle)
	end
	return star
end

local hexagon, star, wave = new_star(6, 16, 16), new_star(12, 30, 18), {}
for i = 0, 999 do wave[i] = 50 + 40 * math.sin(0.05 * i) + 10 * math.sin(0.9 * i) end

local function translate_points(shape, x, y)
	for i = 1, #shape, 2 do points[i], points[i + 1] = x + shape[i], y + shape[i + 1] end
	return points
end

local function draw_cell(index, x, y, size) g.draw(sheet, cells[index % 16], x, y, 0, size / 16) end

local function set_color(item, alpha) g.setColor(item.r, item.g, item.b, alpha) end

-- Each scene has its count of items, their size, and the function that draws one.
local scenes = {
	circles = { 10000, 16, function(item, x, y) set_color(item, 1); g.circle("fill", x + 8, y + 8, 8) end },
	lines = { 10000, 32, function(item, x, y) g.line(x + 16, y + 16, x + 16 + 8 * item.vx, y + 16 + 8 * item.vy) end },
	roundrects = { 10000, 24, function(item, x, y) set_color(item, 1); g.rectangle("fill", x, y, 24, 24, 6) end },
	polygons = { 5000, 32, function(item, x, y)
		set_color(item, 1)
		g.polygon("fill", translate_points(hexagon, x + 16, y + 16))
	end },
	outlines = { 1000, 64, function(_, x, y) g.polygon("line", translate_points(star, x + 32, y + 32)) end },
	charts = { 20, 100, function(item, _, y)
		for i = 0, 999 do
			points[2 * i + 1], points[2 * i + 2] = 1.28 * i, y + wave[(i + frame + 37 * item.index) % 1000]
		end
		g.line(points)
	end },
	text = { 2000, 96, function(item, x, y) g.print("Score " .. 7 * frame + item.index, x, y) end },
	clips = { 1000, 48, function(item, x, y)
		g.setScissor(x, y, 48, 48)
		set_color(item, 1)
		g.rectangle("fill", x, y, 48, 48)
		g.setColor(1, 1, 1)
		draw_cell(item.index, x - 8, y - 8, 64)
		g.print("Clipped label", x + 2, y + 14)
		g.setScissor()
	end },
	units = { 2000, 48, function(item, x, y)
		set_color(item, 0.5)
		g.circle("fill", x + 24, y + 32, 14)
		g.setColor(1, 1, 1)
		draw_cell(item.index, x + 12, y + 20, 24)
		g.setColor(0, 1, 0)
		g.rectangle("fill", x, y + 14, item.r * 255 / 6, 3)
		g.print((frame + item.index) % 1000, x, y - 4)
	end },
}

function love.run()
	local scene, frame_count = scenes[arg[2]], tonumber(arg[3])
	if not scene then os.exit(UNSUPPORTED) end
	local count, size, draw = unpack(scene)
	local state, items = 1, {}
	local function random()
		state = (state * 1664525 + 1013904223) % 2 ^ 32
		return math.floor(state / 256) / 2 ^ 24
	end
	for i = 1, count do
		local x, y = random() * (WIDTH - size), random() * (HEIGHT - size)
		local vx, vy = random() * 4 - 2, random() * 4 - 2
		items[i] = { index = i - 1, x = x, y = y, vx = vx, vy = vy, r = random(), g = random(), b = random() }
	end
	sheet = g.newImage(new_sheet(64, 64))
	for i = 0, 15 do cells[i] = g.newQuad(i % 4 * 16, math.floor(i / 4) * 16, 16, 16, 64, 64) end
	g.setFont(g.newFont(16))
	g.setLineWidth(2)

	local probe = g.newCanvas(1, 1)
	local function render_frames(remaining)
		for _ = 1, remaining do
			love.event.pump()
			g.clear(0, 0, 0)
			for _, item in ipairs(items) do
				item.x, item.y = item.x + item.vx, item.y + item.vy
				if item.x < 0 or item.x > WIDTH - size then item.vx = -item.vx end
				if item.y < 0 or item.y > HEIGHT - size then item.vy = -item.vy end
				draw(item, item.x, item.y)
			end
			g.present()
			frame = frame + 1
		end
		probe:newImageData() -- reading a pixel waits for the GPU
		return love.timer.getTime()
	end
	local start = render_frames(math.max(3, math.floor(frame_count / 5)))
	print(('{"ms_per_frame":%f}'):format((render_frames(frame_count) - start) * 1000 / frame_count))
	return function() return 0 end
end
