# A layer as the studio adds it to a poker card. It is scaled to suit the piece, and put in its middle.
text: {text: Text, box: [12, 39, 40, 10], size: 12, min_size: 6, align: center, valign: middle}
image: {image: "", box: [17, 32, 30, 24], fit: cover}
icon: {icon: star, box: [27, 39, 10, 10]}
rect: {rect: [22, 37, 20, 14], fill: "#467573"}
ellipse: {ellipse: [25, 37, 14, 14], fill: "#e5a62e"}
polygon: {polygon: [25, 37, 14, 14], sides: 6, fill: "#467573"}
star: {star: [25, 37, 14, 14], points: 5, fill: "#e5a62e"}
qr: {qr: "https://example.com", box: [22, 34, 20, 20]}
markdown: {markdown: "- One\n- Two", box: [10, 34, 44, 20], size: 9, min_size: 6}
column: {column: [], box: [10, 29, 44, 30], gap: 1.5}
row: {row: [], box: [10, 39, 44, 10], gap: 1.5, align: center}
trail: {trail: [{for: n in range(3), icon: star, width: 6, height: 6}], along: M 6 24 Q 22 6 38 24, turn: true}
group: {group: [], box: [10, 34, 44, 20]}
background: {background: "#fbf5e6"}
