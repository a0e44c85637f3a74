import sys

from mathdice.cli import main

sys.exit(main())
