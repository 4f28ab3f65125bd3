"""The user's own language model, at an endpoint that speaks OpenAI's chat protocol."""

import os
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import openai

from rulebook.assistant.questions import INSTRUCTION, one_line, questions_in
from rulebook.support.errors import InputError

_LAYOUT = "Reply with the questions alone, one to a line, each ending in a question mark."
_EXAMPLE = "http://localhost:11434/v1"
RETRIES = 5  # the SDK waits between them, for as long as a rate limit asks
_SECONDS = 600  # for one reply: a large model on a laptop is slow
_MOST_TOKENS = 4000  # a model may think first, and a small one may never stop


class Unanswered(Exception):
    """The model gave no questions for one rule. The message says why."""


class ServerFault(Unanswered):
    """The reason lies with the server, and not with the rule."""


class ChatEndpoint:
    """It sends text to this one address, with no key but the one in `RULEBOOK_API_KEY`."""

    def __init__(self, url: str, model: str) -> None:
        self.url, self.model = url.strip().rstrip("/").removesuffix("/chat/completions"), model
        host = _host(self.url)
        self.is_on_this_computer = host == "localhost"
        with suppress(ValueError):
            self.is_on_this_computer = ip_address(host).is_loopback
        self._key = os.environ.get("RULEBOOK_API_KEY", "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("RULEBOOK_API_KEY holds a character that no key has. Copy it again.")
        # The SDK would fill these in from the user's OpenAI account, whatever the endpoint.
        unsent: Any = dict.fromkeys(["OpenAI-Organization", "OpenAI-Project"], openai.omit)
        self._client = openai.OpenAI(
            base_url=self.url,
            api_key=self._key or "none",
            default_headers=unsent,
            max_retries=RETRIES,
            timeout=_SECONDS,
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False, trust_env=not self.is_on_this_computer
            ),
        )

    def questions(self, rule: str) -> list[str]:
        """The model's questions on a rule. It is asked once more if its reply holds none."""
        for _ in range(2):
            if found := questions_in(reply := self._reply(rule)):
                return found
        raise Unanswered(f"the reply holds no questions: {one_line(reply)[:80]!r}")

    def _reply(self, rule: str) -> str:
        try:
            completion = self._client.chat.completions.create(
                model=self.model,
                messages=[
                    {"role": "system", "content": f"{INSTRUCTION} {_LAYOUT}"},
                    {"role": "user", "content": f"The rule:\n\n{rule}\n\n{_LAYOUT}"},
                ],
                max_completion_tokens=_MOST_TOKENS,
            )
            # The SDK does not check what a server sends.
            message = completion.choices[0].message
            refusal, content = message.refusal, message.content
        except openai.APIStatusError as error:
            raise self._failure(error) from None
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            raise InputError(f"{self.url} does not answer ({cause}). Is it running?") from None
        except (openai.APIError, ValueError, AttributeError, LookupError, TypeError):
            return ""
        if refusal:
            raise Unanswered(f"the model refused: {one_line(str(refusal))[:80]!r}")
        return content if isinstance(content, str) else ""

    def _failure(self, error: openai.APIStatusError) -> Exception:
        """An `InputError` if every other rule would fare the same."""
        body, status = error.body, error.status_code
        said = one_line(str(body.get("message", body) if isinstance(body, dict) else body or ""))
        said = (said.replace(self._key, "…") if self._key else said)[:200]
        answer = f"{self.url} answered {status}{said and f' ({said})'}."
        if status in (401, 402, 403):
            return InputError(f"{answer} Check the key in RULEBOOK_API_KEY.")
        if status in (404, 405) or status < 400:
            return InputError(f"{answer} Check --model, and that --endpoint is like {_EXAMPLE}.")
        if status == 429:
            return InputError(f"{answer} Its limit has not lifted, so try again later.")
        return ServerFault(answer) if status >= 500 else Unanswered(answer)


def _host(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.username or parts.query:
            raise InputError("Give the key in RULEBOOK_API_KEY, and not as part of --endpoint.")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.hostname
    raise InputError(f"--endpoint must be a whole address, such as {_EXAMPLE}")
