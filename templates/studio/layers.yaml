# A layer as the studio adds it. In a stack it loses its box, and gains what stands under `in_stack`.
text: {layer: {text: Text, box: [6, 50%-5, 100%-12, 10], size: 12, min_size: 7, align: center, valign: middle}}
image: {layer: {image: "", box: [20%, 30%, 60%, 35%], fit: cover}, in_stack: {grow: 1}}
icon: {layer: {icon: star, box: [50%-6, 50%-6, 12, 12]}}
rect: {layer: {rect: [50%-10, 50%-7, 20, 14], fill: "#467573"}, in_stack: {rect: auto, height: 5}}
ellipse: {layer: {ellipse: [50%-7, 50%-7, 14, 14], fill: "#e5a62e"}, in_stack: {ellipse: auto, width: 8, height: 8}}
polygon: {layer: {polygon: [50%-7, 50%-7, 14, 14], sides: 6, fill: "#467573"}, in_stack: {polygon: auto, width: 8, height: 8}}
star: {layer: {star: [50%-7, 50%-7, 14, 14], points: 5, fill: "#e5a62e"}, in_stack: {star: auto, width: 8, height: 8}}
qr: {layer: {qr: "https://example.com", box: [50%-10, 50%-10, 20, 20]}}
markdown: {layer: {markdown: "- One\n- Two", box: [6, 50%-10, 100%-12, 20], size: 9, min_size: 6}}
column: {layer: {column: [], box: [6, 50%-15, 100%-12, 30], gap: 1.5}}
row: {layer: {row: [], box: [6, 50%-5, 100%-12, 10], gap: 1.5, align: center}}
trail: {layer: {trail: [{for: n in range(3), icon: star, width: 6, height: 6}], along: M 6 24 Q 22 6 38 24, turn: true}}
group: {layer: {group: [], box: [6, 50%-10, 100%-12, 20]}}
background: {layer: {background: "#fbf5e6"}}
