package apitest

// WantCleanAudit stops the test unless the books of every game add up. The client must be an admin's.
func (c *Client) WantCleanAudit() {
	c.t.Helper()
	audit := c.Get("/admin/audit")
	if audit.String() != `{"ok":true,"problems":[]}` {
		c.t.Fatalf("the audit: %s", audit)
	}
}
