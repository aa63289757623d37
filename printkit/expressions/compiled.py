"""Keeps the Python code that Jinja compiles a template into, so that each template is compiled once."""

import marshal

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket

from printkit import cache


class KeptBytecode(BytecodeCache):
    def get_bucket(self, environment: Environment, name: str, filename: str | None, source: str) -> Bucket:
        # A call is compiled differently if it names one of the globals.
        inputs = str(name), filename, sorted(environment.globals), source
        bucket = Bucket(environment, cache.digest(ascii(inputs).encode()), "")
        self.load_bytecode(bucket)
        return bucket

    def load_bytecode(self, bucket: Bucket) -> None:
        if data := cache.fetch(("code", bucket.key)):
            bucket.code = marshal.loads(data)

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(("code", bucket.key), marshal.dumps(bucket.code))
