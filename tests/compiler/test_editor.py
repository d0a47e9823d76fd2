"""The language server, over stdio, with a real client."""

import asyncio
import re
import subprocess
import sys
import unicodedata

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from support.sets import ISLANDS, PROGRAM, card, diagnostics, islands, write

pytestmark = pytest.mark.asyncio
BEFORE = "situations:\r\n  storm: {name: Příšerná bouře 🌩️🌊, type: threat, effort: 1, needs: ["


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[*PROGRAM, "lsp"]))
async def client(lsp_client: LanguageClient):
    yield
    await lsp_client.shutdown_session()


class Editor:
    def __init__(self, client, folder):
        self.client, self.folder, self.version = client, folder, 0

    async def start(self, like="visual-studio-code", **more):
        able = client_capabilities(like)
        able.workspace.did_change_watched_files = None  # this client cannot take registrations
        return await self.client.initialize_session(types.InitializeParams(able, root_uri=self.folder.as_uri(), **more))

    def uri(self, name):
        return (self.folder / name).as_uri()

    def at(self, name, line, character):
        return {
            "text_document": types.TextDocumentIdentifier(self.uri(name)),
            "position": types.Position(line, character),
        }

    def open(self, name, text):
        item = types.TextDocumentItem(self.uri(name), "yaml", 0, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def type(self, name, text):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri(name))
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    async def shown(self, name, *codes):
        """Waits until a file shows just these diagnostics."""
        async with asyncio.timeout(30):
            while (found := self.client.diagnostics.get(self.uri(name))) is None or codes != tuple(
                each.code for each in found
            ):
                await asyncio.sleep(0.01)
        return found


@pytest.fixture
def editor(client, tmp_path):
    return Editor(client, islands(tmp_path / "moje sada č. 1"))


def stretch(line, start, length):
    return types.Range(types.Position(line, start), types.Position(line, start + length))


@pytest.mark.parametrize(
    ("like", "form", "codec", "unit"),
    [("visual-studio-code", "NFD", "utf-16-le", 2), ("neovim@v0.11.0", "NFC", "utf-8", 1)],
)
async def test_a_misspelling_in_an_unsaved_file_is_placed_and_mended(editor, like, form, codec, unit):
    assert codec.startswith((await editor.start(like)).capabilities.position_encoding)
    before = unicodedata.normalize(form, BEFORE)
    editor.open("new.yaml", f"\ufeff{before}sailng]}}\r\n")
    (found,) = await editor.shown("new.yaml", "unknown-name")
    column = len(before.partition("\n")[2].encode(codec)) // unit
    assert found.range == stretch(1, column, len("sailng"))
    assert found.message == "There is no ability `sailng`.\nDid you mean `sailing`?"

    document = types.TextDocumentIdentifier(editor.uri("new.yaml"))
    asked = types.CodeActionParams(document, found.range, types.CodeActionContext([found]))
    (fix,) = await editor.client.text_document_code_action_async(asked)
    assert list(fix.edit.changes[document.uri]) == [types.TextEdit(found.range, "sailing")]
    editor.type("new.yaml", f"{before}sailing]}}\r\n")
    await editor.shown("new.yaml")
    place = await editor.client.text_document_definition_async(
        types.DefinitionParams(**editor.at("new.yaml", 1, column))
    )
    assert place == types.Location(editor.uri("set.yaml"), stretch(5, 2, len("sailing")))


async def test_an_edit_shows_in_other_files_and_in_the_editors_language(editor):
    write(editor.folder, {"cards.yaml": f"{BEFORE}repair]}}"})
    await editor.start(locale="cs-CZ")
    editor.open("set.yaml", re.sub("(?<!role: )[Rr]epair", "mending", ISLANDS))
    (found,) = await editor.shown("cards.yaml", "unknown-name")
    assert found.range == stretch(1, len(BEFORE.partition("\n")[2]) + 2, len("repair"))  # two emoji count double
    assert "`repair`" in found.message
    assert "There is no" not in found.message
    editor.client.text_document_did_close(
        types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(editor.uri("set.yaml")))
    )
    await editor.shown("cards.yaml")


@pytest.mark.slow
async def test_help_on_a_broken_line_then_references_and_rename(editor):
    client = editor.client
    await editor.start()
    editor.open("cards.yaml", card("forbid sail when (rock == vehicle.pl"))
    await editor.shown("cards.yaml", "syntax")
    items = await client.text_document_completion_async(types.CompletionParams(**editor.at("cards.yaml", 7, 42)))
    assert next(each for each in items if each.label == "place").text_edit == types.TextEdit(stretch(7, 40, 2), "place")
    told = await client.text_document_hover_async(types.HoverParams(**editor.at("cards.yaml", 7, 25)))
    assert told.contents.value == "```text\nlocation.rock\n```\n\n**Rock**"

    editor.type("cards.yaml", card("forbid sail when (rock == vehicle.place)"))
    rock = editor.at("cards.yaml", 7, 25)
    uses = await client.text_document_references_async(types.ReferenceParams(types.ReferenceContext(False), **rock))
    assert list(uses) == [
        types.Location(editor.uri("cards.yaml"), stretch(7, 24, 4)),
        types.Location(editor.uri("set.yaml"), stretch(8, 29, 4)),
    ]
    assert await client.text_document_prepare_rename_async(types.PrepareRenameParams(**rock)) == stretch(7, 24, 4)
    edit = await client.text_document_rename_async(types.RenameParams(new_name="skála", **rock))
    assert {uri: list(edits) for uri, edits in edit.changes.items()} == {
        editor.uri("cards.yaml"): [types.TextEdit(stretch(7, 24, 4), "skála")],
        editor.uri("set.yaml"): [types.TextEdit(stretch(*at, 4), "skála") for at in ((8, 29), (9, 2))],
    }
    with pytest.raises(JsonRpcException, match="The name `port` is taken"):
        await client.text_document_rename_async(types.RenameParams(new_name="port", **rock))


@pytest.mark.slow
async def test_after_any_text_it_still_finds_what_validate_does(editor, tmp_path):
    client = editor.client
    await editor.start()
    editor.open("../outside.yaml", "a: [")
    editor.open("set.yaml", "")
    for text in ("", "[" * 500, "\0\u2028", "name: \ud83c", "rules: [a]\n- b", "a: &a [*a]", ISLANDS[10:150]):
        editor.type("set.yaml", text)
        for at in (editor.at("set.yaml", 0, 3), editor.at("set.yaml", 99, 99), editor.at("../outside.yaml", 0, 1)):
            await client.text_document_completion_async(types.CompletionParams(**at))
            await client.text_document_hover_async(types.HoverParams(**at))

    edit = "rock: {name: Rock, links: [port]}", "rock: {name: Rock}"  # which only the rules' checks can fault
    expected = diagnostics(islands(tmp_path / "saved", edit=edit))
    assert expected
    editor.type("set.yaml", ISLANDS.replace(*edit))
    found = await editor.shown("set.yaml", *(each.code for each in expected))
    assert [each.range.start.line + 1 for each in found] == [each.line for each in expected]
    editor.type("set.yaml", ISLANDS)
    await editor.shown("set.yaml")
    assert editor.uri("../outside.yaml") not in client.diagnostics
    assert client.messages == []


async def test_a_picture_that_comes_or_goes_changes_the_diagnostics(editor):
    watchers = asyncio.get_running_loop().create_future()

    @editor.client.feature(types.CLIENT_REGISTER_CAPABILITY)
    def register(params):
        watchers.set_result(params.registrations[0].register_options["watchers"])

    def tell(name, change):
        event = types.FileEvent(editor.uri(name), change)
        editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    able = client_capabilities("visual-studio-code")
    await editor.client.initialize_session(types.InitializeParams(able, root_uri=editor.folder.as_uri()))
    assert await asyncio.wait_for(watchers, 30) == [{"globPattern": "**/*"}]
    editor.open("cards.yaml", "vehicles: {raft: {name: Raft, art: art/raft.png}}")
    await editor.shown("cards.yaml", "missing-file")
    write(editor.folder, {"art/raft.png": b""})
    tell("art/raft.png", types.FileChangeType.Created)
    await editor.shown("cards.yaml")
    (editor.folder / "art").rename(editor.folder / "pictures")
    tell("art", types.FileChangeType.Deleted)
    await editor.shown("cards.yaml", "missing-file")


@pytest.mark.parametrize(("opened_as", "count"), [("utf-8", 0), ("cp1250", 1)])
async def test_no_quick_fix_is_offered_in_a_sheet_that_was_misread(editor, opened_as, count):
    saved = "id;name;ability\ndan;Šárka;sailng\n".encode("cp1250")
    write(editor.folder, {"characters.csv": saved})
    await editor.start()
    editor.open("characters.csv", saved.decode(opened_as, "replace"))
    (found,) = await editor.shown("characters.csv", "unknown-name")
    document = types.TextDocumentIdentifier(editor.uri("characters.csv"))
    asked = types.CodeActionParams(document, found.range, types.CodeActionContext([found]))
    assert len(await editor.client.text_document_code_action_async(asked)) == count


async def test_without_the_extra_it_says_what_to_install():
    code = f"import sys; sys.modules['pygls'] = None; {PROGRAM[-1]}"
    result = subprocess.run([sys.executable, "-c", code, "lsp"], capture_output=True, encoding="utf-8", timeout=60)
    assert result.returncode == 1
    assert result.stderr == 'Error: lsp needs the extra `lsp`. Run: pip install "pygls>=3"\n'
