<worksheet><row r="2"><c r="B2" t="inlineStr"><is><t>Title</t></is></c></row>
<row><c><v>5</v></c><c><v>3</v></c><c/><c/><c><v>7</v></c><c/><c/><c/><c/></row>
<row><c><v>6</v></c><c/><c/><c><v>1</v></c><c><v>9</v></c><c><v>5</v></c><c/><c/><c/></row>
<row><c/><c><v>9</v></c><c><v>8</v></c><c/><c/><c/><c/><c><v>6</v></c><c/></row>
<row><c><v>8</v></c><c/><c/><c/><c><v>6</v></c><c/><c/><c/><c><v>3</v></c></row>
<row><c><v>4</v></c><c/><c/><c><v>8</v></c><c/><c><v>3</v></c><c/><c/><c><v>1</v></c></row>
<row><c><v>7</v></c><c/><c/><c/><c><v>2</v></c><c/><c/><c/><c><v>6</v></c></row>
<row><c/><c><v>6</v></c><c/><c/><c/><c/><c><v>2</v></c><c><v>8</v></c><c/></row>
<row><c/><c/><c/><c><v>4</v></c><c><v>1</v></c><c><v>9</v></c><c/><c/><c><v>5</v></c></row>
<row><c/><c/><c/><c/><c><v>8</v></c><c/><c/><c><v>7</v></c><c><v>9</v></c></row>
</worksheet>
