"""The studio on a game that extends another."""

import pnp
from tests.support import edit, snapshot, write
from tests.web.test_guards import Client

BASE = {
    "game.yaml": 'format: 2\ntitle: Base\ncolors: {sea: "#0000ff"}\ncomponents: {deck: {size: poker, face: face}}\n',
    "layouts/face.yaml": "layers:\n  - background: sea\n",
}
EXPANSION = "format: 2\ntitle: More\nextends: ../base\ncomponents: {deck: {size: poker, face: face}}\n"


def test_the_studio_follows_the_base_and_never_writes_there(tmp_path):
    base = write(tmp_path / "base", BASE)
    more = write(tmp_path / "more", {"game.yaml": EXPANSION})
    before = snapshot(base)
    with pnp.studio(more, 0, root=tmp_path) as server:
        client = Client(server)
        change = {"action": "set", "file": "../base/layouts/face.yaml", "path": ["layers", 0, "background"]}
        refusal = client.edit(change | {"text": "red"})
        assert refusal.status == 422 and b"base game" in refusal.content
        assert client.edit({"action": "add_component", "name": "face", "design": "plain", "size": ""}).status == 200
        assert not (more / "layouts/face.yaml").exists()
        assert snapshot(base) == before

        edit(base, "sea", "ocean", "layouts/face.yaml")
        client.state_when(lambda state: "../base/layouts/face.yaml" in str(state["findings"]))
